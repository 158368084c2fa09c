#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_masks_figure(Scene scene) {
  Figure figure{.title = "Masks",
                .caption =
                    "Each square is one unit's weights from the input: the pattern that it answers most. Click one to "
                    "choose its unit."};
  for (const Scene::Run& run : scene.runs) {
    const Learner& learner = learner_of(run);
    Tiles tiles = empty_tiles(run);
    tiles.tiles = mask_plots(learner.net.masks, learner.sampler->side());
    for (int unit = 0; unit < learner.net.units(); ++unit) tiles.tiles[unit].click = select_unit(unit);
    tiles.tiles[selected_unit(scene, run)].selected = true;
    figure.panels.emplace_back(std::move(tiles));
  }
  co_return with_signed_scale(scene, std::move(figure), "weight");
}

}  // namespace

lab::FigureKind masks() {
  return {.key = "masks", .title = "Masks", .make = make_masks_figure, .width = 1.5F};
}

}  // namespace lateral::masks::figures
