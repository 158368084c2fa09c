#pragma once

#include "experiment/link.hpp"
#include "lesson/lesson.hpp"

namespace lateral::session {

/// Where the view says that a student is in a lesson.
struct Place {
  std::shared_ptr<const lesson::Lesson> lesson;  ///< Null if none is open.
  int step = 0;                                  ///< From 0.
  bool answered = false;                         ///< The step's answer is on show.

  [[nodiscard]] const lesson::Step& present() const { return lesson->steps[step]; }

  /// The answer if there is one to show, or else the next step. None at the end.
  [[nodiscard]] std::optional<Place> next() const;
  [[nodiscard]] std::optional<Place> previous() const;
};

/// Throws BadInput if the view names a lesson or a step that does not exist.
Place place_in(const Settings& view);

/// Carries over what is about the class and not the experiment: the lesson, the question, answers, theme and type size.
void keep_room(const Settings& from, Settings& to);

/// Reads a link, which may also name just a lesson and its room: `#lesson=tour&projector=on`. Throws BadInput.
experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs);

/// The experiment at a place, with the lesson and the student's answers carried over from `view`. Throws BadInput.
experiment::Link link_at(const Place& place, const Settings& view, lab::Labs labs);

/// The view with a teacher's own lesson in it. Throws BadInput, naming the step, if any of its links is bad.
Settings with_own_lesson(Settings view, std::string_view markdown, lab::Labs labs);

/// The view with a built-in lesson in it, or with none if its key is empty.
Settings with_lesson(Settings view, std::string_view lesson);

/// What the student wrote for the present step, or for the teacher's question if no lesson is open.
std::string answer_in(const Settings& view);

/// The value of the view's `answers` once that is replaced.
std::string answers_with(const Settings& view, std::string_view answer);

}  // namespace lateral::session
