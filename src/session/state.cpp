#include "session/state.hpp"

#include <algorithm>
#include <array>

#include "experiment/fields.hpp"

namespace lateral::session {

namespace view = experiment::view;

namespace {

/// The link keys of the assignment, the work and the preferences.
std::span<const Parameter* const> keys_outside_experiment() {
  static const auto parameters = std::to_array<const Parameter*>(
      {&view::title, &view::question, &view::controls, &view::lesson, &view::lesson_text, &view::lesson_step,
       &view::lesson_answer, &view::answers, &view::theme, &view::projector});
  return parameters;
}

template <typename Field>
void keep_if_set(const Field& before, Field& next) {
  if (before != Field()) next = before;
}

}  // namespace

State split_state(experiment::Experiment from_link) {
  const Settings given = from_link.view;
  for (const Parameter* parameter : keys_outside_experiment()) from_link.view.set(*parameter, parameter->default_value);
  return {.experiment = std::move(from_link),
          .assignment = {.title = given.text(view::title),
                         .question = given.text(view::question),
                         .controls = given.text(view::controls),
                         .position = read_lesson_position(given)},
          .work = {given.text(view::answers)},
          .preferences = {given.choice(view::theme), given.choice(view::projector)}};
}

experiment::Experiment join_state(const State& state) {
  experiment::Experiment joined = state.experiment;
  joined.view.set(view::title, state.assignment.title);
  joined.view.set(view::question, state.assignment.question);
  joined.view.set(view::controls, state.assignment.controls);
  write_lesson_position(state.assignment.position, joined.view);
  joined.view.set(view::answers, state.work.answers);
  joined.view.set(view::theme, state.preferences.colours);
  joined.view.set(view::projector, state.preferences.large_type);
  return joined;
}

bool belongs_to_experiment(const Parameter& parameter) {
  return !std::ranges::contains(keys_outside_experiment(), &parameter);
}

void keep_assignment(const State& before, State& next) {
  keep_if_set(before.assignment.title, next.assignment.title);
  keep_if_set(before.assignment.question, next.assignment.question);
  keep_if_set(before.assignment.position, next.assignment.position);
  keep_if_set(before.work.answers, next.work.answers);
  keep_if_set(before.preferences.colours, next.preferences.colours);
  keep_if_set(before.preferences.large_type, next.preferences.large_type);
}

experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs) {
  const std::vector<experiment::Field> fields = experiment::split_fields(experiment::fragment_of(link));
  const auto can_go_with_lesson = [](const experiment::Field& field) {
    return field.key != view::controls.key &&
           std::ranges::contains(keys_outside_experiment(), field.key, &Parameter::key);
  };
  if (!std::ranges::all_of(fields, can_go_with_lesson)) return experiment::read_link(link, labs);

  experiment::Experiment without_preset{.lab = labs.front()};
  experiment::apply_fields(without_preset, fields);
  const State given = split_state(std::move(without_preset));
  if (!given.assignment.position.lesson) return experiment::read_link(link, labs);

  experiment::Link shown = link_shown_at(given.assignment.position, labs);
  State state = split_state(std::move(shown.experiment));
  keep_assignment(given, state);
  shown.experiment = join_state(state);
  return shown;
}

}  // namespace lateral::session
