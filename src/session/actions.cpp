#include "session/actions.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "experiment/edit.hpp"
#include "experiment/view_check.hpp"
#include "session/editing.hpp"
#include "session/state.hpp"

namespace lateral::session {

namespace {

namespace view = experiment::view;

/// Lets an action be written with only the arguments that it uses.
template <auto body>
void perform(State& state, [[maybe_unused]] std::string_view argument, [[maybe_unused]] Phase phase) {
  if constexpr (requires { body(state); }) {
    body(state);
  } else if constexpr (requires { body(state, argument); }) {
    body(state, argument);
  } else {
    body(state, argument, phase);
  }
}

void play(State& state) {
  if (state.player.playing()) {
    state.player.pause();
  } else {
    state.player.play();
  }
}

void pause(State& state) {
  state.player.pause();
}

void stop_at(State& state, Step step) {
  state.player.pause();
  state.player.seek(step);
}

void step_on(State& state) {
  stop_at(state, state.player.step() + 1);
}

void step_back(State& state) {
  stop_at(state, state.player.step() - 1);
}

void go_to_end(State& state) {
  stop_at(state, state.player.plan().run_length.steps);
}

void restart(State& state) {
  state.player.seek(0);
}

void seek(State& state, std::string_view step) {
  const Parameter steps{.key = "step", .domain = IntegerRange{.high = state.player.plan().run_length.steps}};
  stop_at(state, static_cast<Step>(std::get<double>(value_or_throw(parse_value(steps, step)))));
}

/// Opens other settings in the room as it is: with the same theme, lesson and question, and the student's answers.
void open(State& state, std::string_view link, Session::Opening opening) {
  experiment::Link read = experiment::read_link(link, state.labs);
  keep_room(state.experiment.view, read.experiment.view);
  state.touch();
  state.open(std::move(read), opening);
}

void edit(State& state, std::string_view fields, Phase phase) {
  if (experiment::is_whole_link(fields)) {
    open(state, fields, Session::Opening::at_end);
  } else {
    state.edit(experiment::edited(state.experiment, fields), phase);
  }
}

void set(State& state, std::string_view field, Phase phase) {
  // A change in the middle of a drag must stay at one step.
  if (state.from_here) state.player.pause();
  state.edit(with_control(state.experiment, field, state.player.step(), state.from_here), phase);
}

void choose_preset(State& state, std::string_view key) {
  open(state, experiment::write_field("preset", key), Session::Opening::play);
}

void choose_lab(State& state, std::string_view key) {
  const auto lab = std::ranges::find(state.labs, key, &lab::Lab::key);
  if (lab == state.labs.end()) throw BadInput("There is no lab called {}.", text::quote(key));
  if (*lab != state.experiment.lab) choose_preset(state, (*lab)->presets.front().key);
}

void next_seed(State& state) {
  const std::uint32_t seed = state.player.plan().at(0).seed() + 1;
  edit(state, text::format("seed={}", seed), Phase::done);
}

void undo(State& state) {
  if (state.history.can_undo()) state.restore(state.history.undo(state.moment()));
}

void redo(State& state) {
  if (state.history.can_redo()) state.restore(state.history.redo(state.moment()));
}

void toggle_from_here(State& state) {
  state.from_here = !state.from_here;
}

void remove(State& state, std::string_view key) {
  state.edit(without(state.experiment, key), Phase::done);
}

void pin(State& state) {
  state.edit(with_pin(state.experiment), Phase::done);
}

void add_control(State& state) {
  state.edit(with_control_run(state.experiment), Phase::done);
}

void toggle_figure(State& state, std::string_view key) {
  std::vector<std::string> keys;
  for (const lab::FigureKind* kind : state.shown_figures()) keys.emplace_back(kind->key);
  const bool is_on_show = std::ranges::count(state.board.exhibits(), key, &Exhibit::key) > 0;
  std::erase(keys, key);
  // Beside a batch there is room only for the first few.
  if (!is_on_show) keys.emplace(state.batches.survey() != nullptr ? keys.begin() : keys.end(), key);
  edit(state, experiment::write_field(view::figures.key, text::join(keys, "_")), Phase::done);
}

void go_to(State& state, const std::optional<Place>& place, const Settings& room) {
  if (!place) return;
  state.touch();
  state.open(link_at(*place, room, state.labs), Session::Opening::play);
}

void start_lesson(State& state, const Settings& room) {
  go_to(state, place_in(room), room);
}

void open_lesson(State& state, std::string_view key) {
  if (key.empty()) throw BadInput("Name a lesson to open.");
  start_lesson(state, with_lesson(state.experiment.view, key));
}

void open_own_lesson(State& state, std::string_view markdown) {
  start_lesson(state, with_own_lesson(state.experiment.view, markdown, state.labs));
}

void lesson_next(State& state) {
  if (state.place.lesson) go_to(state, state.place.next(), state.experiment.view);
}

void lesson_back(State& state) {
  if (state.place.lesson) go_to(state, state.place.previous(), state.experiment.view);
}

void close_lesson(State& state) {
  experiment::Experiment next = state.experiment;
  next.view = with_lesson(next.view, "");
  state.edit(std::move(next), Phase::done);
}

void write_answer(State& state, std::string_view answer, Phase phase) {
  edit(state, experiment::write_field(view::answers.key, answers_with(state.experiment.view, answer)), phase);
}

void stop_work(State& state) {
  if (const std::optional<Step> reached = state.player.on_the_way())
    stop_at(state, std::min(*reached, state.player.step()));
  state.batches.stop();
}

void resume_batches(State& state) {
  state.batches.resume();
}

void dismiss(State& state) {
  state.notices.clear();
}

constexpr std::array action_table{
    Action{"play", "Play or pause", "", "Space", perform<play>},
    Action{"pause", "Pause", "", "", perform<pause>},
    Action{"step", "One update on", "", "Right", perform<step_on>},
    Action{"back", "One update back", "", "Left", perform<step_back>},
    Action{"restart", "Go to the start", "", "R", perform<restart>},
    Action{"end", "Go to the end", "", "E", perform<go_to_end>},
    Action{"seek", "Go to a step", "the step", "", perform<seek>},
    Action{"edit", "Edit the link", "link text, or a whole link", "", perform<edit>},
    Action{"set", "Move a control", "key=value", "", perform<set>},
    Action{"preset", "Open a preset", "its key", "", perform<choose_preset>},
    Action{"lab", "Open a lab", "its key", "", perform<choose_lab>},
    Action{"new-seed", "Next seed", "", "N", perform<next_seed>},
    Action{"undo", "Undo", "", "Ctrl+Z", perform<undo>},
    Action{"redo", "Redo", "", "Ctrl+Shift+Z", perform<redo>},
    Action{"from-here", "Change from here", "", "H", perform<toggle_from_here>},
    Action{"remove", "Remove a change or a run", "its key", "", perform<remove>},
    Action{"pin", "Pin this run to compare with", "", "P", perform<pin>},
    Action{"control", "Add the control run", "", "C", perform<add_control>},
    Action{"figure", "Show or hide a figure", "its key", "", perform<toggle_figure>},
    Action{"lesson", "Open a lesson", "its key", "", perform<open_lesson>},
    Action{"own-lesson", "Open your own lesson", "its Markdown", "", perform<open_own_lesson>},
    Action{"lesson-next", "Go on in the lesson", "", "]", perform<lesson_next>},
    Action{"lesson-back", "Go back in the lesson", "", "[", perform<lesson_back>},
    Action{"lesson-close", "Close the lesson", "", "", perform<close_lesson>},
    Action{"answer", "Write your answer", "the text", "", perform<write_answer>},
    Action{"stop", "Stop the work under way", "", "", perform<stop_work>},
    Action{"resume", "Go on with the batch", "", "", perform<resume_batches>},
    Action{"dismiss", "Dismiss the notices", "", "", perform<dismiss>},
};

}  // namespace

std::span<const Action> actions() {
  return action_table;
}

}  // namespace lateral::session
