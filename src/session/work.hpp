#pragma once

#include "session/long_values.hpp"
#include "session/state.hpp"

namespace lateral::session {

inline constexpr std::size_t max_answer_bytes = 20'000;
inline constexpr std::size_t max_name_bytes = 200;

/// Something that a student is asked: one step of a lesson, or a teacher's question.
struct Question {
  std::string assignment_id;  ///< The lesson's key, or a hash of the teacher's question.
  int step = 0;               ///< A lesson's first step is 1. For a teacher's question it is 0.
  std::string assignment_title;
  std::string step_title;
  std::string text;

  /// An id that is unique to this question, and that can be used in a Storage key.
  [[nodiscard]] std::string id() const { return text::format("{}.{}", assignment_id, step); }
};

/// The question that an assignment asks at its current position. Returns nothing if it has no lesson and no question.
std::optional<Question> question_of(const Assignment& assignment);

struct Answer {
  Question question;
  std::string text;
  std::string run;  ///< The compact link of the run that was on screen when the text was last changed.
  bool run_holds_data = false;
  /// Whether the lesson's own answer had been shown when the text was last changed. It is empty if the question has no
  /// such answer, or if that was not recorded.
  std::optional<bool> solution_was_shown;
  std::int64_t written_at = 0;  ///< Milliseconds since 1970.
};

/// A student's name and answers. Undo never changes it, and it leaves the device only through write_hand_in().
struct Work {
  std::string name;
  std::vector<Answer> answers;  ///< They are ordered by assignment, and then by step.
  LongValues long_values;       ///< The values that the answers' compact links use.

  /// Returns null if the question has no answer.
  [[nodiscard]] const Answer* find(const Question& question) const;

  /// Adds an answer, or replaces the one to the same question.
  void put(Answer answer);

  /// A copy without the answers that are empty or are for these assignments, and without the values that only they use.
  [[nodiscard]] Work for_hand_in(std::span<const std::string> left_out_assignments = {}) const;
};

/// "1 answer", "3 answers".
std::string describe_answer_count(std::size_t count);

}  // namespace lateral::session
