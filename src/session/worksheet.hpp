#pragma once

#include "session/actions.hpp"
#include "session/state.hpp"

namespace lateral::session {

/// What a student reads and answers beside the figures: a lesson's step, or a teacher's question.
struct Worksheet {
  struct NextButton {
    std::string label;
    Action action;
    bool operator==(const NextButton&) const = default;
  };

  std::string lesson_title;
  std::string title;
  int step = 0;        ///< The first step is 1.
  int step_count = 0;  ///< It is 0 for a teacher's question, which has no Back or Next.
  std::vector<lesson::Block> prompt;
  std::string answer_label;    ///< The label of the box for the student's answer. It is empty if nothing is asked.
  std::string student_answer;  ///< The text in that box.
  std::vector<lesson::Block> solution;  ///< The lesson's own answer, once it is shown.
  std::string hint;
  bool can_go_back = false;
  NextButton next;

  bool operator==(const Worksheet&) const = default;
};

/// Returns nothing if there is neither a lesson nor a question.
std::optional<Worksheet> worksheet_for(const State& state);

}  // namespace lateral::session
