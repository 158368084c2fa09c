#include <algorithm>
#include <cmath>

#include "base/time_slice.hpp"
#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/weight_plane.hpp"
#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int landscape_resolution = 25;
constexpr int landscape_inputs = 96;

/// Returns the bounding box of the path, with a margin.
Box box_around(std::span<const Point> path) {
  Box box;
  for (const Point point : path) {
    box = {.from = {std::min(box.from.x, point.x), std::min(box.from.y, point.y)},
           .to = {std::max(box.to.x, point.x), std::max(box.to.y, point.y)}};
  }
  const float extent = std::max(box.to.x - box.from.x, box.to.y - box.from.y);
  const float margin = extent > 0 ? 0.15F * extent : 1;
  return {.from = {box.from.x - margin, box.from.y - margin}, .to = {box.to.x + margin, box.to.y + margin}};
}

Task<Surface> cost_surface(const Scene::Run& run, int resolution) {
  const WeightPlane plane = co_await WeightPlane::fit(model_of(run));
  const Box box = box_around(plane.path());
  Learner learner = learner_of(run);
  const Matrix samples = first_samples(*learner.sampler, landscape_inputs);
  const auto cost_at = [&](Point point) -> Task<float> {
    plane.set_weights(point, learner.net);
    co_return drawable((co_await respond_to_all(learner, samples)).mean_error());
  };

  TimeSlice slice;
  float highest = 0;
  for (const Point point : plane.path()) {
    highest = std::max(highest, co_await cost_at(point));
    if (slice.over()) co_yield pause_point;
  }
  Grid heights{.rows = resolution, .columns = resolution};
  const auto fraction = [=](int index) { return static_cast<float>(index) / static_cast<float>(resolution - 1); };
  for (int item = 0; item < resolution * resolution; ++item) {
    const Point point{std::lerp(box.from.x, box.to.x, fraction(item % resolution)),
                      std::lerp(box.from.y, box.to.y, fraction(item / resolution))};
    // The error rises with the fourth power of the weights. It is capped, or the edges would make the valley look flat.
    heights.values.push_back(std::min(co_await cost_at(point), 1.25F * highest));
    if (slice.over()) co_yield pause_point;
  }
  co_return Surface{
      .title = panel_title(run),
      .x = {.label = "first direction", .from = box.from.x, .to = box.to.x},
      .y = {.label = "second direction", .from = box.from.y, .to = box.to.y},
      .heights = std::move(heights),
      .box = box,
      .paths = {{.name = run.name_or("Path of learning"), .points = plane.path(), .colour = run_colour(run.index)}},
      .title_colour = run.title_colour()};
}

Task<Figure> make_landscape_at_resolution(const Scene& scene, int resolution) {
  Figure figure{.title = "Cost landscape",
                .caption =
                    "The error over the plane in which the weights have moved most. The path ends at 0, 0, the present "
                    "weights. High walls are cut off."};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(co_await cost_surface(run, resolution));
  co_return with_height_scale(scene, std::move(figure), "mean ‖e‖²");
}

Task<Figure> make_landscape_figure(Scene scene) {
  return coarse_to_fine(std::move(scene), make_landscape_at_resolution, landscape_resolution);
}

}  // namespace

lab::FigureKind landscape() {
  return {.key = "landscape", .title = "Cost landscape", .make = make_landscape_figure, .width = 1.5F};
}

}  // namespace lateral::masks::figures
