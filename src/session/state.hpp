#pragma once

#include "experiment/view.hpp"
#include "session/lesson_position.hpp"

namespace lateral::session {

/// What a teacher has set for a class.
struct Assignment {
  std::string title;
  std::string question;
  std::string controls;  ///< Which controls are offered. See controls.hpp.
  LessonPosition position;

  bool operator==(const Assignment&) const = default;
};

/// What Undo restores, and all that a link or an export can hold. A student's Work and the viewer's Preferences are
/// deliberately not part of it.
struct State {
  experiment::Experiment experiment;  ///< Its view holds neither the assignment nor the preferences.
  Assignment assignment;
};

/// Separates a link's assignment from its experiment, and drops its preferences. Throws BadInput if the link names a
/// lesson that does not exist.
State split_state(experiment::Experiment from_link);

/// Puts the experiment and the assignment together again, as a link holds them.
experiment::Experiment join_state(const State& state);

/// Whether a parameter's value belongs to the experiment, and not to the assignment or the preferences.
bool belongs_to_experiment(const Parameter& parameter);

/// The assignment after a preset, a file or a lesson's step has replaced the experiment. Each part of `before` is kept,
/// and the parts that it lacks are taken from `next`.
Assignment keep_assignment(const Assignment& before, Assignment next);

/// The assignment without the title, question and controls that the lesson's current step set for itself.
Assignment without_lesson_step_overrides(Assignment assignment, lab::Labs labs);

/// Reads a link, which may also name just a lesson and no experiment: `#lesson=tour&projector=on`. Throws BadInput.
experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs);

}  // namespace lateral::session
