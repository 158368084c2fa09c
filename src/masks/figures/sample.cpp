#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_sample_figure(Scene scene) {
  Figure figure{.title = "Input and reconstruction",
                .caption = "The next input, what the network rebuilds from its units' answers, and the difference."};
  for (const Scene::Run& run : scene.runs) {
    figure.panels.emplace_back(reconstruction_tiles(run, model_of(run).next_pass()));
  }
  co_return with_signed_scale(scene, std::move(figure), "brightness");
}

}  // namespace

lab::FigureKind sample() {
  return {.key = "sample", .title = "Input and reconstruction", .make = make_sample_figure};
}

}  // namespace lateral::masks::figures
