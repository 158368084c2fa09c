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

/// What a student has written. See answers.hpp.
struct Work {
  std::string answers;
};

/// How the viewer likes the screen to look.
struct Preferences {
  experiment::view::ColourScheme colours = experiment::view::ColourScheme::light;
  bool large_type = false;
};

/// Everything that the user has chosen or written. It is a plain value: whatever is computed from it belongs to the
/// Scheduler.
struct State {
  /// The settings, changes, figures and camera. Its view holds none of the values that the other three members hold.
  experiment::Experiment experiment;
  Assignment assignment;
  Work work;
  Preferences preferences;
};

/// Sorts what a link holds into the four kinds of state. Throws BadInput if it names a lesson that does not exist.
State split_state(experiment::Experiment from_link);

/// Puts the four kinds together again, as a link holds them.
experiment::Experiment join_state(const State& state);

/// Whether a parameter's value belongs to State::experiment, and not to one of the other three kinds.
bool belongs_to_experiment(const Parameter& parameter);

/// Keeps the title, question, lesson, answers and preferences of `before` when a preset or a lesson's step replaces the
/// experiment. Where `before` has none, those of `next` are kept.
void keep_assignment(const State& before, State& next);

/// Reads a link, which may also name just a lesson and no experiment: `#lesson=tour&projector=on`. Throws BadInput.
experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs);

}  // namespace lateral::session
