#include <algorithm>

#include "masks/analysis/evaluation.hpp"
#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

constexpr std::size_t max_titled_components = 36;

Task<Figure> make_pca_figure(Scene scene) {
  Figure figure{.title = "Exact PCA",
                .caption =
                    "The input's principal components, in order, each with its share of ‖x‖². Any rotation of them "
                    "rebuilds the input just as well."};
  std::vector<std::pair<std::string, int>> shown;
  for (const Scene::Run& run : scene.runs) {
    const Learner& learner = learner_of(run);
    const std::pair input_and_units(learner.sampler->key(), learner.net.units());
    if (std::ranges::contains(shown, input_and_units)) continue;
    shown.push_back(input_and_units);

    const Pca pca = co_await exact_pca(learner.sampler, learner.net.units());
    Tiles tiles = empty_tiles(run);
    tiles.tiles = mask_plots(pca.components, learner.sampler->side());
    if (tiles.tiles.size() <= max_titled_components && pca.total > 0) {
      for (std::size_t rank = 0; rank < tiles.tiles.size(); ++rank) {
        tiles.tiles[rank].title = text::format("{:.1f}%", 100 * std::max(0.0, pca.variances[rank]) / pca.total);
      }
    }
    figure.panels.emplace_back(std::move(tiles));
  }
  // If all the runs have the same components, the panel is not named after any of them.
  if (shown.size() == 1) std::get<Tiles>(figure.panels.front()).title.clear();
  co_return with_signed_scale(scene, std::move(figure), "weight");
}

}  // namespace

lab::FigureKind pca() {
  return {.key = "pca", .title = "Exact PCA", .make = make_pca_figure};
}

}  // namespace lateral::masks::figures
