#include "session/scheduler.hpp"

#include <algorithm>
#include <ranges>

#include "base/clock.hpp"
#include "experiment/describe.hpp"

namespace lateral::session {

namespace {

/// The least time between two measurements while playing, and between two restarts of a batch while dragging.
constexpr double throttle_seconds = 0.3;

/// More of the lab's figures than this would leave a batch's figures too small.
constexpr std::size_t lab_figures_beside_batch = 2;

}  // namespace

Changes changes_between(const experiment::Experiment& before, const experiment::Experiment& after) {
  const auto view_differs = [&](const Parameter* parameter) {
    return before.view[*parameter] != after.view[*parameter];
  };
  return {.lab = before.lab != after.lab,
          .restart = before.lab != after.lab,
          .runs = !before.same_runs(after),
          .lab_view = std::ranges::any_of(after.lab->parameters, view_differs)};
}

Scheduler::Scheduler(experiment::Experiment experiment, lab::Labs labs, experiment::Workers& workers)
    : experiment_(std::move(experiment)), player_(experiment_), batches_(labs, workers) {
  update_board();
}

void Scheduler::follow(const experiment::Experiment& experiment, Changes changes, Phase phase) {
  experiment_ = experiment;
  if (changes.restart) {
    player_ = Player(experiment);
  } else if (changes.runs) {
    player_.follow(experiment, phase == Phase::dragging);
  }
  if (changes.lab) {
    board_ = {};
    summaries_.clear();
  }
  if (changes.runs) metrics_ = {};
  // After a change to the runs, the figures are remade when the player has a new scene for them.
  if (changes.lab_view) ++lab_figures_.data;
  if (changes.runs || changes.lab_view) ++lab_figures_.subject;

  const bool is_throttled = phase == Phase::dragging && batches_.busy();
  batches_due_ = is_throttled ? batches_due_.value_or(now() + throttle_seconds) : 0;
  update_board();
}

bool Scheduler::work(double seconds) {
  const double deadline = now() + seconds;
  restart_batches_if_due();

  // Training comes first, because everything else waits for it.
  train_until(deadline);

  // Every figure gets one slice even after the deadline, so that quick figures all show the same step.
  for (int slices = board_.unfinished_count(); slices > 0; --slices) revision_ += board_.work();
  collect_batch_results(0);

  bool has_work = true;
  while (has_work && now() < deadline) {
    has_work = work_on_metrics() || board_.unfinished_count() > 0 || thumbnails_.busy();
    revision_ += board_.work() + thumbnails_.work();
  }
  if (!has_work) collect_batch_results(std::max(0.0, deadline - now()));
  return player_.playing() || thumbnails_.busy() || has_pending_results();
}

void Scheduler::restart_batches_if_due() {
  if (!batches_due_ || (batches_.busy() && now() < *batches_due_)) return;
  batches_due_.reset();
  batches_.follow(experiment_);
  update_board();
}

void Scheduler::train_until(double deadline) {
  const bool was_playing = player_.playing();
  player_.tick();
  if (was_playing != player_.playing()) ++revision_;

  while (!player_.reached_step()) {
    if (player_.work()) {
      use_new_scene();
      return;
    }
    if (now() >= deadline) return;
  }
}

void Scheduler::use_new_scene() {
  const lab::Scene& scene = player_.scene();
  std::vector<RunSummary> summaries;
  for (const lab::Scene::Run& run : scene.runs) {
    const auto old = std::ranges::find(summaries_, run.index, &RunSummary::index);
    summaries.push_back(
        {.index = run.index,
         .label = run.label,
         .differences = run.index == 0 ? std::vector<std::string>() : experiment::differences(experiment_, run.index),
         .remarks = run.model->remarks(),
         .metrics = old == summaries_.end() ? lab::Metrics() : old->metrics,
         .diverged = run.model->diverged()});
  }
  // A measurement that is under way would give results for the wrong number of runs.
  if (summaries.size() != summaries_.size()) metrics_ = {};
  summaries_ = std::move(summaries);
  metrics_.request([scene] { return experiment::measure(scene); });
  ++lab_figures_.data;
  update_board();
}

void Scheduler::collect_batch_results(double seconds) {
  if (batches_.work(seconds)) update_board();
}

/// Returns whether there was any work to do.
bool Scheduler::work_on_metrics() {
  if (!metrics_.working() || (player_.playing() && now() < metrics_due_)) return false;
  if (auto measured = metrics_.work()) {
    for (auto [summary, metrics] : std::views::zip(summaries_, *measured)) summary.metrics = std::move(metrics);
    metrics_due_ = now() + throttle_seconds;
    ++revision_;
  }
  return true;
}

void Scheduler::update_board() {
  std::vector<FigureRequest> requests = batches_.figures();
  std::vector<const lab::FigureKind*> kinds = requested_figures();
  if (!requests.empty()) kinds.resize(std::min(kinds.size(), lab_figures_beside_batch));
  const lab::Scene shown = scene();
  for (const lab::FigureKind* kind : kinds) {
    FigureRequest request{.card = {std::string(kind->key), std::string(kind->title), kind->width, kind->controls},
                          .version = lab_figures_};
    if (!shown.runs.empty()) request.make = [kind, shown] { return kind->make(shown); };
    requests.push_back(std::move(request));
  }
  board_.show(std::move(requests));
  ++revision_;
}

void Scheduler::stop() {
  if (const std::optional<Step> reached = player_.unfinished_seek_step()) {
    player_.pause_at(std::min(*reached, player_.step()));
  }
  batches_.stop();
}

lab::Scene Scheduler::scene() const {
  return {player_.scene().runs, experiment_.view};
}

std::vector<const lab::FigureKind*> Scheduler::requested_figures() const {
  const std::vector<lab::Scene::Run>& runs = player_.scene().runs;
  return figures_in_view(experiment_, runs.empty() ? player_.settings() : runs.front().settings);
}

bool Scheduler::shows_figure(std::string_view key) const {
  return std::ranges::contains(figure_cards(), key, &FigureCard::key);
}

Progress Scheduler::progress() const {
  const std::optional<Step> reached = player_.unfinished_seek_step();
  if (reached && *reached < player_.step()) return {static_cast<int>(*reached), static_cast<int>(player_.step())};
  return batches_.progress();
}

bool Scheduler::has_pending_figures() const {
  return !player_.reached_step() || board_.unfinished_count() > 0 || batches_.busy() || batches_due_;
}

}  // namespace lateral::session
