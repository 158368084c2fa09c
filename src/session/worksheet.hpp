#pragma once

#include "session/teaching.hpp"

namespace lateral::session {

/// What a student reads and answers beside the figures: a lesson's step, or a teacher's question.
struct Worksheet {
  /// The way on, as a named action.
  struct Move {
    std::string label;
    std::string action;
    std::string argument;
    bool operator==(const Move&) const = default;
  };

  std::string heading;  ///< The lesson's title.
  std::string title;
  int step = 0;  ///< From 1. A teacher's question has no steps, and no moves.
  int steps = 0;
  std::vector<lesson::Block> prompt;
  std::string box;      ///< The label of the box for the student's answer. Empty if nothing is asked.
  std::string written;  ///< What is in that box.
  std::vector<lesson::Block> answer;
  std::string hint;
  bool can_go_back = false;
  Move next;

  bool operator==(const Worksheet&) const = default;
};

/// None if there is neither a lesson nor a question.
std::optional<Worksheet> worksheet_for(const Place& place, const Settings& view);

}  // namespace lateral::session
