#include "session/thumbnails.hpp"

#include "experiment/fields.hpp"
#include "experiment/runs.hpp"
#include "session/figure_board.hpp"

namespace lateral::session {

Task<figure::Figure> thumbnail_of(experiment::Experiment experiment) {
  for (int run = 1; run < max_runs; ++run) experiment.remove_run(run);
  experiment::Runs runs(experiment);
  co_await runs.train_to_step();
  const lab::Scene scene = runs.scene();
  co_return co_await applicable_figures(*experiment.lab, scene.runs.front().settings).front()->make(scene);
}

std::shared_ptr<const figure::Figure> Thumbnails::find(const lab::Lab& lab, const lab::Preset& preset) {
  const auto [entry, is_new] = figures_.try_emplace(&preset);
  if (is_new) queue_.emplace_back(&preset, thumbnail_of(experiment::from_preset(lab, preset)));
  return entry->second;
}

bool Thumbnails::work() {
  if (queue_.empty() || !queue_.front().second.resume()) return false;
  auto& [preset, task] = queue_.front();
  figures_[preset] = std::make_shared<const figure::Figure>(*task.take());
  queue_.pop_front();
  return true;
}

}  // namespace lateral::session
