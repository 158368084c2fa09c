#include "session/state.hpp"

#include <algorithm>
#include <array>

#include "experiment/fields.hpp"
#include "experiment/view_keys.hpp"
#include "session/preferences.hpp"

namespace lateral::session {

namespace view = experiment::view;

namespace {

/// The view parameters that hold the assignment and the preferences in a link.
std::vector<const Parameter*> parameters_outside_experiment() {
  std::vector<const Parameter*> parameters{&view::title,       &view::question,    &view::controls,     &view::lesson,
                                           &view::lesson_text, &view::lesson_step, &view::lesson_answer};
  parameters.append_range(preference_parameters());
  return parameters;
}

constexpr std::array assignment_texts{&Assignment::title, &Assignment::question, &Assignment::controls};

}  // namespace

State split_state(experiment::Experiment from_link) {
  const Settings given = from_link.view;
  for (const Parameter* parameter : parameters_outside_experiment()) from_link.view.erase(*parameter);
  return {.experiment = std::move(from_link),
          .assignment = {.title = given.text(view::title),
                         .question = given.text(view::question),
                         .controls = given.text(view::controls),
                         .position = read_lesson_position(given)}};
}

experiment::Experiment join_state(const State& state) {
  experiment::Experiment joined = state.experiment;
  joined.view.set(view::title, state.assignment.title);
  joined.view.set(view::question, state.assignment.question);
  joined.view.set(view::controls, state.assignment.controls);
  write_lesson_position(state.assignment.position, joined.view);
  return joined;
}

bool belongs_to_experiment(const Parameter& parameter) {
  return !std::ranges::contains(parameters_outside_experiment(), &parameter);
}

Assignment keep_assignment(const Assignment& before, Assignment next) {
  for (const auto part : assignment_texts) {
    if (!(before.*part).empty()) next.*part = before.*part;
  }
  if (before.position.lesson) next.position = before.position;
  return next;
}

Assignment without_lesson_step_overrides(Assignment assignment, lab::Labs labs) {
  if (!assignment.position.lesson) return assignment;
  const auto of_step = attempt([&] { return split_state(link_shown_at(assignment.position, labs).experiment); });
  for (const auto part : assignment_texts) {
    if (of_step && assignment.*part == of_step->assignment.*part) (assignment.*part).clear();
  }
  return assignment;
}

experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs) {
  std::vector<experiment::Field> fields = experiment::split_fields(experiment::fragment_of(link));
  std::string answers = experiment::take_answers(fields);
  const auto is_outside_experiment = [](const experiment::Field& field) {
    return std::ranges::contains(parameters_outside_experiment(), field.key, &Parameter::key);
  };
  if (!std::ranges::all_of(fields, is_outside_experiment)) return experiment::read_link(link, labs);

  experiment::Experiment without_preset{.lab = labs.front()};
  experiment::apply_fields(without_preset, fields);
  const LessonPosition position = read_lesson_position(without_preset.view);
  if (!position.lesson) return experiment::read_link(link, labs);

  experiment::Link shown = link_shown_at(position, labs);
  experiment::apply_fields(shown.experiment, fields);
  write_lesson_position(position, shown.experiment.view);
  experiment::check_view(shown.experiment, labs);
  shown.answers = std::move(answers);
  return shown;
}

}  // namespace lateral::session
