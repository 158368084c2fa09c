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

bool Runs::approach(Step step) {
  // The run that is furthest behind goes first, so a long seek can be watched.
  Run* behind = nullptr;
  double least = 0;
  for (Run& run : runs_) {
    const Step target = target_of(run, step);
    if (run.is_at(target)) continue;
    const bool on_its_way = run.model() != nullptr && run.model()->step() < target;
    const double share = on_its_way ? static_cast<double>(run.model()->step()) / static_cast<double>(target) : -1;
    if (behind == nullptr || share < least) {
      behind = &run;
      least = share;
    }
  }
  if (behind != nullptr) behind->approach(target_of(*behind, step));
  return is_at(step);
}

bool Runs::is_at(Step step) const {
  return std::ranges::all_of(runs_, [&](const Run& run) { return run.is_at(target_of(run, step)); });
}

Task<Snapshot> Runs::reach() {
  const Step step = experiment_.step.value_or(lead().plan().run_length.steps);
  while (!approach(step)) co_yield pause_point;
  co_return snapshot(step);
}

Step Runs::stride() const {
  Step stride = lead().plan().run_length.steps;
  for (const Run& run : runs_) {
    const bool stopped =
        run.model() != nullptr && (run.model()->diverged() || run.model()->step() == run.plan().run_length.steps);
    if (!stopped) stride = std::min(stride, lead().plan().step_beside(run.plan(), run.slice()));
  }
  return std::max<Step>(1, stride);
}

bool Runs::started() const {
  return std::ranges::all_of(runs_, [](const Run& run) { return run.model() != nullptr; });
}

Snapshot Runs::snapshot(Step step) const {
  Snapshot snapshot{.moment = experiment_, .scene = scene(), .at_end = step == lead().plan().run_length.steps};
  snapshot.moment.step = step;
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
