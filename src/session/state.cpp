#include "session/state.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "experiment/describe.hpp"
#include "experiment/edit.hpp"
#include "experiment/view_check.hpp"
#include "session/editing.hpp"

namespace lateral::session {

using experiment::Experiment;
namespace view = experiment::view;

namespace {

/// While playing or dragging, how often metrics are measured and batches restarted, in seconds.
constexpr double side_work_period = 0.3;

/// Turning the camera or the lights, or typing a letter of an answer, is not something to undo.
bool is_worth_undoing(const Experiment& before, Experiment after) {
  for (const Parameter* passing : {&view::turn, &view::tilt, &view::theme, &view::projector, &view::answers}) {
    after.view.set(*passing, before.view[*passing]);
  }
  return !before.same_runs(after) || before.view != after.view;
}

bool same_place(const Settings& one, const Settings& other) {
  return std::ranges::all_of(std::array{&view::lesson, &view::lesson_text, &view::lesson_step, &view::lesson_answer},
                             [&](const Parameter* parameter) { return one[*parameter] == other[*parameter]; });
}

bool changes_figures(const Experiment& before, const Experiment& after) {
  return std::ranges::any_of(after.lab->parameters, [&](const Parameter* parameter) {
    return before.view[*parameter] != after.view[*parameter];
  });
}

}  // namespace

State::State(lab::Labs all_labs, experiment::Workers& workers)
    : labs(all_labs),
      experiment(experiment::start_from(*labs.front(), labs.front()->presets.front())),
      player(experiment),
      batches(labs, workers) {
  player.play();
  arrange_board();
}

Experiment State::moment() const {
  Experiment result = experiment;
  result.step = player.step();
  return result;
}

void State::open(experiment::Link link, Session::Opening opening) {
  place = place_in(link.experiment.view);
  // The link that a page starts with replaces the default, which nobody asked for.
  if (!std::exchange(is_untouched_, false)) history.record(moment());
  in_drag_ = false;
  player = Player(link.experiment);
  player.seek(link.experiment.step.value_or(opening == Session::Opening::at_end ? player.plan().run_length.steps : 0));
  if (!link.experiment.step && opening == Session::Opening::play) player.play();
  adopt(link.experiment);

  verification = link.expected_state ? Verification::pending : Verification::none;
  if (link.edited) verification = Verification::edited;
  for (const std::string& warning : link.warnings) notices.push_back({Notice::Level::warning, warning});
  opened = std::move(link);
}

void State::edit(Experiment next, Phase phase) {
  hold_pinned_runs(experiment, next);
  const int dropped = next.same_runs(experiment) ? 0 : experiment::drop_late_changes(next);
  experiment::make_plans(next);
  experiment::check_view(next);
  if (!same_place(experiment.view, next.view)) place = place_in(next.view);

  const bool counts = is_worth_undoing(experiment, next);
  if (counts && !in_drag_) history.record(moment());
  in_drag_ = phase == Phase::dragging && (in_drag_ || counts);
  is_untouched_ = false;
  if (!next.same_runs(experiment)) player.follow(next, phase == Phase::dragging);
  if (next.step) player.seek(*next.step);
  adopt(std::move(next));
  if (dropped > 0) {
    notices.push_back(
        {Notice::Level::note, "Changes past the new end of the run were removed. Undo brings them back."});
  }
}

void State::restore(Experiment next) {
  place = place_in(next.view);
  in_drag_ = false;
  if (next.lab != experiment.lab) {
    player = Player(next);
  } else {
    player.follow(next, false);
  }
  player.seek(*next.step);
  adopt(std::move(next));
}

void State::adopt(Experiment next) {
  next.step.reset();
  if (!next.same_runs(experiment) || player.scene().runs.empty()) {
    verification = Verification::none;
    notices.clear();
    metrics = {};
    ++subject_;
  }
  if (next.lab != experiment.lab) {
    board = {};
    summaries.clear();
  } else if (changes_figures(experiment, next)) {
    ++scene_version_;
    ++subject_;
  }
  std::erase_if(notices, [](const Notice& notice) { return notice.level == Notice::Level::error; });
  experiment = std::move(next);
  batches_are_stale_ = true;
  arrange_board();
  ++revision;
}

std::vector<const lab::FigureKind*> State::shown_figures() const {
  const std::vector<lab::Scene::Run>& runs = player.scene().runs;
  return figures_shown(experiment, runs.empty() ? player.plan().at(player.step()) : runs.front().settings);
}

void State::arrange_board() {
  std::vector<Board::Source> sources = batches.figures();
  // Batch figures take the places of the last of the lab's, so that none gets too small.
  const std::size_t room = sources.empty() ? experiment.lab->figures.size() : sources.size() + 2;
  lab::Scene scene = player.scene();
  scene.view = experiment.view;
  for (const lab::FigureKind* kind : shown_figures()) {
    if (sources.size() == room) break;
    Board::Source source{{std::string(kind->key), std::string(kind->title), kind->width, kind->controls}};
    if (!scene.runs.empty()) source.make = [kind, scene] { return kind->make(scene); };
    source.version = scene_version_;
    source.subject = subject_;
    sources.push_back(std::move(source));
  }
  board.show(std::move(sources));
}

void State::take_scene() {
  const lab::Scene& scene = player.scene();
  std::vector<RunSummary> fresh;
  for (const lab::Scene::Run& run : scene.runs) {
    const auto old = std::ranges::find(summaries, run.index, &RunSummary::index);
    fresh.push_back(
        {.index = run.index,
         .label = run.label,
         .differences = run.index == 0 ? std::vector<std::string>() : experiment::differences(experiment, run.index),
         .remarks = run.model->remarks(),
         .metrics = old == summaries.end() ? lab::Metrics() : old->metrics,
         .diverged = run.model->diverged()});
  }
  if (fresh.size() != summaries.size()) metrics = {};
  summaries = std::move(fresh);
  metrics.ask([scene] { return experiment::measure(scene); });
  ++scene_version_;
  ++revision;
  verify();
  arrange_board();
}

void State::verify() {
  if (verification != Verification::pending || !player.arrived()) return;
  if (const std::optional<bool> agrees = experiment::verify(*player.arrival(), opened)) {
    verification = *agrees ? Verification::verified : Verification::failed;
  }
}

bool State::work_on_metrics() {
  if (!metrics.working() || (player.playing() && now() < metrics_due_)) return false;
  if (auto measured = metrics.work()) {
    for (std::size_t run = 0; run < summaries.size(); ++run) summaries[run].metrics = std::move((*measured)[run]);
    metrics_due_ = now() + side_work_period;
    ++revision;
  }
  return true;
}

bool State::work(double seconds) {
  const double deadline = now() + seconds;
  if (batches_are_stale_ && (!in_drag_ || !batches.busy() || now() > batches_followed_ + side_work_period)) {
    batches.follow(experiment);
    batches_are_stale_ = false;
    batches_followed_ = now();
    arrange_board();
    ++revision;
  }
  const auto collect = [&](double patience) {
    if (!batches.work(patience)) return;
    arrange_board();
    ++revision;
  };
  const bool was_playing = player.playing();
  player.tick();
  revision += was_playing != player.playing();

  // Training comes first, since everything else waits for it.
  while (!player.arrived()) {
    if (player.work()) {
      take_scene();
      break;
    }
    if (now() >= deadline) break;
  }

  // Every figure gets a slice however late it is, so that the screen shows one moment.
  for (int owed = board.busy(); owed > 0; --owed) revision += board.work();
  collect(0);
  bool has_work = true;
  while (has_work && now() < deadline) {
    has_work = work_on_metrics() || board.busy() > 0 || gallery.busy();
    revision += board.work() + gallery.work();
  }
  if (!has_work) collect(std::max(0.0, deadline - now()));
  return player.playing() || gallery.busy() || working();
}

bool State::drawing() const {
  return !player.arrived() || board.busy() > 0 || batches.busy() || batches_are_stale_;
}

}  // namespace lateral::session
