#pragma once

#include "session/session.hpp"

namespace lateral::session {

/// What a student reads and answers beside the figures: a lesson's step, or a teacher's question.
struct Worksheet {
  struct Button {
    std::string label;
    Action action;
    bool operator==(const Button&) const = default;
  };

  std::string lesson_title;
  std::string title;
  int step = 0;        ///< The first step is 1.
  int step_count = 0;  ///< It is 0 for a teacher's question, which has no Back or Next.
  std::vector<lesson::Block> prompt;
  std::string answer_label;    ///< The label of the box for the student's answer. It is empty if nothing is asked.
  std::string student_answer;  ///< The text in that box.
  bool is_read_only = false;   ///< The answer is from a hand-in, or the visitor has not said who they are.
  std::vector<lesson::Block> solution;  ///< The lesson's own answer, once it is shown.

  /// Whose answers these are and where they are kept. It is shown under the box, with its buttons.
  std::string status;
  bool status_is_warning = false;
  std::vector<Button> status_buttons;

  bool can_go_back = false;
  Button next;

  bool operator==(const Worksheet&) const = default;
};

/// Returns nothing if there is no lesson, no question and no hand-in.
std::optional<Worksheet> worksheet_for(const Session& session);

/// What a student is told when WorkStore::cannot_store() is true.
inline constexpr std::string_view cannot_store_warning =
    "This device’s storage is forbidden or full, so your answers last only as long as Lateral is open here. "
    "Hand them in before you leave.";

}  // namespace lateral::session
