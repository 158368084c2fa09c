#include <algorithm>

#include "masks/figures/parts.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int spot_places = 37;

Task<Figure> make_spot_error_at_resolution(const Scene& scene, int count) {
  Figure figure{
      .title = "Error by place",
      .caption = "The reconstruction error for a spot at each place. Valleys are where the masks serve well."};
  for (const Scene::Run& run : scene.runs) {
    const Survey answers = co_await survey_spots(learner_of(run), count);
    const Box area = spot_area(learner_of(run));
    figure.panels.emplace_back(Surface{.title = titled(run),
                                       .x = {.label = "spot's column", .from = area.from.x, .to = area.to.x},
                                       .y = {.label = "spot's row", .from = area.to.y, .to = area.from.y},
                                       .heights = square_of(answers.errors, count),
                                       .box = area,
                                       .title_ink = run.title_ink()});
  }
  co_return with_height_scale(scene, std::move(figure), "‖e‖²");
}

Task<Figure> make_spot_error_figure(Scene scene) {
  return coarse_to_fine(std::move(scene), make_spot_error_at_resolution, spot_places);
}

}  // namespace

lab::FigureKind spot_error() {
  return {.key = "spot-error", .title = "Error by place", .make = make_spot_error_figure};
}

}  // namespace lateral::masks::figures
