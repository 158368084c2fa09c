#include "session/gallery.hpp"

#include "experiment/edit.hpp"
#include "experiment/link.hpp"
#include "experiment/runs.hpp"
#include "session/board.hpp"

namespace lateral::session {

Task<figure::Figure> picture_of(experiment::Experiment experiment) {
  experiment::Runs runs(experiment::edited(experiment, "b=off&c=off"));
  co_await runs.reach();
  const lab::Scene scene = runs.scene();
  co_return co_await figures_for(*experiment.lab, scene.runs.front().settings).front()->make(scene);
}

std::shared_ptr<const figure::Figure> Gallery::thumbnail(lab::Labs labs, const lab::Preset& preset) {
  const auto [entry, is_new] = pictures_.try_emplace(&preset);
  if (is_new) {
    const std::string link = experiment::write_field("preset", preset.key);
    queue_.emplace_back(&preset, picture_of(experiment::read_link(link, labs).experiment));
  }
  return entry->second;
}

bool Gallery::work() {
  if (queue_.empty() || !queue_.front().second.resume()) return false;
  auto& [preset, task] = queue_.front();
  pictures_[preset] = std::make_shared<const figure::Figure>(*task.take());
  queue_.pop_front();
  return true;
}

}  // namespace lateral::session
