#include "lab/scene.hpp"

#include <algorithm>

namespace lateral::lab {

std::vector<figure::Panel*> Scene::panels_for_shared_scale(figure::Figure& figure) const {
  std::vector<figure::Panel*> all_panels;
  std::vector<figure::Panel*> not_diverged;
  for (figure::Panel& panel : figure.panels) {
    // A panel's title has the colour of its run, and that colour's index is the run's index.
    const auto colour = std::visit([](const auto& shown) { return shown.title_colour; }, panel);
    const auto run = colour ? std::ranges::find(runs, colour->index, &Run::index) : runs.end();
    all_panels.push_back(&panel);
    if (run != runs.end() && !run->model->diverged()) not_diverged.push_back(&panel);
  }
  return not_diverged.empty() ? all_panels : not_diverged;
}

}  // namespace lateral::lab
