#pragma once

#include "experiment/link.hpp"
#include "lesson/lesson.hpp"

namespace lateral::session {

/// Where a student is in a lesson.
struct LessonPosition {
  std::shared_ptr<const lesson::Lesson> lesson;  ///< It is null if no lesson is open.
  int step = 0;                                  ///< The first step is 0.
  bool shows_answer = false;

  [[nodiscard]] const lesson::Step& current_step() const { return lesson->steps[step]; }

  /// The step's answer if it has one that is not yet shown, and otherwise the next step. Returns nothing at the end.
  [[nodiscard]] std::optional<LessonPosition> next() const;
  [[nodiscard]] std::optional<LessonPosition> previous() const;

  bool operator==(const LessonPosition& other) const;
};

/// The start of a built-in lesson. Throws BadInput if there is no lesson with this key.
LessonPosition start_of_built_in_lesson(std::string_view key);

/// The start of a teacher's own lesson. Throws BadInput, naming the step, if any of its links is bad.
LessonPosition start_of_custom_lesson(std::string_view markdown, lab::Labs labs);

/// The position that a link's view gives. Throws BadInput if it names a lesson or a step that does not exist.
LessonPosition read_lesson_position(const Settings& view);
void write_lesson_position(const LessonPosition& position, Settings& view);

/// The link that the lesson shows at this position. Throws BadInput.
experiment::Link link_shown_at(const LessonPosition& position, lab::Labs labs);

}  // namespace lateral::session
