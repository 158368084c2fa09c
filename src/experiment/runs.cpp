#include "experiment/runs.hpp"

#include <algorithm>

#include "experiment/describe.hpp"

namespace lateral::experiment {

std::uint32_t Snapshot::state_hash() const {
  Hash hash;
  for (const lab::Scene::Run& run : scene.runs) {
    hash.add(run.model->step());
    run.model->hash(hash);
  }
  return hash.value();
}

Runs::Runs(Experiment experiment, std::size_t budget) : budget_(budget) {
  replan(std::move(experiment));
}

void Runs::replan(Experiment experiment) {
  std::vector<Plan> plans = make_plans(experiment);
  labels_ = run_labels(experiment, plans);
  if (experiment.lab != experiment_.lab) runs_.clear();
  std::vector<Run> kept;
  for (Plan& plan : plans) {
    const auto old = std::ranges::find(runs_, plan.index, [](const Run& run) { return run.plan().index; });
    if (old == runs_.end()) {
      kept.emplace_back(*experiment.lab, std::move(plan), budget_ / max_runs);
    } else {
      kept.push_back(std::move(*old));
      kept.back().replan(std::move(plan));
    }
  }
  runs_ = std::move(kept);
  experiment_ = std::move(experiment);
}

bool Runs::advance_towards(Step step) {
  // The run that is furthest behind goes first, so that the runs move together during a long seek.
  Run* furthest_behind = nullptr;
  double least_progress = 0;
  for (Run& run : runs_) {
    const Step target = target_of(run, step);
    if (run.is_at(target)) continue;
    const bool is_before_target = run.model() != nullptr && run.model()->step() < target;
    const double progress =
        is_before_target ? static_cast<double>(run.model()->step()) / static_cast<double>(target) : -1;
    if (furthest_behind == nullptr || progress < least_progress) {
      furthest_behind = &run;
      least_progress = progress;
    }
  }
  if (furthest_behind != nullptr) furthest_behind->advance_towards(target_of(*furthest_behind, step));
  return is_at(step);
}

bool Runs::is_at(Step step) const {
  return std::ranges::all_of(runs_, [&](const Run& run) { return run.is_at(target_of(run, step)); });
}

Task<Snapshot> Runs::train_to_step() {
  const Step step = experiment_.step.value_or(run_a().plan().run_length.steps);
  while (!advance_towards(step)) co_yield pause_point;
  co_return snapshot(step);
}

Step Runs::steps_per_slice() const {
  Step steps = run_a().plan().run_length.steps;
  for (const Run& run : runs_) {
    const bool stopped =
        run.model() != nullptr && (run.model()->diverged() || run.model()->step() == run.plan().run_length.steps);
    if (!stopped) steps = std::min(steps, run_a().plan().step_at_same_epoch(run.plan(), run.updates_per_slice()));
  }
  return std::max<Step>(1, steps);
}

bool Runs::started() const {
  return std::ranges::all_of(runs_, [](const Run& run) { return run.model() != nullptr; });
}

Snapshot Runs::snapshot(Step step) const {
  Snapshot snapshot{.experiment = experiment_, .scene = scene(), .at_end = step == run_a().plan().run_length.steps};
  snapshot.experiment.step = step;
  for (const Run& run : runs_) snapshot.seconds.push_back(run.seconds());
  return snapshot;
}

lab::Scene Runs::scene() const {
  lab::Scene scene{.view = experiment_.view};
  for (const Run& run : runs_) {
    scene.runs.push_back({.index = run.plan().index,
                          .label = labels_[scene.runs.size()],
                          .settings = run.plan().at(run.model()->step()),
                          .model = run.model()->clone()});
  }
  return scene;
}

}  // namespace lateral::experiment
