#include "lab/scene.hpp"

#include <algorithm>

namespace lateral::lab {

std::vector<figure::Panel*> Scene::comparable(figure::Figure& figure) const {
  std::vector<figure::Panel*> all;
  std::vector<figure::Panel*> not_diverged;
  for (figure::Panel& panel : figure.panels) {
    const auto colour = std::visit([](const auto& shown) { return shown.title_colour; }, panel);
    const auto run = colour ? std::ranges::find(runs, colour->index, &Run::index) : runs.end();
    all.push_back(&panel);
    if (run != runs.end() && !run->model->diverged()) not_diverged.push_back(&panel);
  }
  return not_diverged.empty() ? all : not_diverged;
}

}  // namespace lateral::lab
