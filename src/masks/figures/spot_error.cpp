#include <algorithm>

#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int spot_error_resolution = 37;

Task<Figure> make_spot_error_at_resolution(const Scene& scene, int count) {
  Figure figure{
      .title = "Error by place",
      .caption = "The reconstruction error for a spot at each place. Valleys are where the masks serve well."};
  for (const Scene::Run& run : scene.runs) {
    const Responses responses = co_await respond_to_spots(learner_of(run), count);
    const Box area = spot_area(learner_of(run));
    figure.panels.emplace_back(Surface{.title = panel_title(run),
                                       .x = {.label = "spot's column", .from = area.from.x, .to = area.to.x},
                                       .y = {.label = "spot's row", .from = area.to.y, .to = area.from.y},
                                       .heights = square_grid(responses.errors, count),
                                       .box = area,
                                       .title_colour = run.title_colour()});
  }
  co_return with_height_scale(scene, std::move(figure), "‖e‖²");
}

Task<Figure> make_spot_error_figure(Scene scene) {
  return coarse_to_fine(std::move(scene), make_spot_error_at_resolution, spot_error_resolution);
}

}  // namespace

lab::FigureKind spot_error() {
  return {.key = "spot-error", .title = "Error by place", .make = make_spot_error_figure};
}

}  // namespace lateral::masks::figures
