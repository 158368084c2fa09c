#include <cmath>
#include <numbers>

#include "base/time_slice.hpp"
#include "masks/analysis/responses.hpp"
#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

Figure angle_figure_from(Plot plot) {
  fit_y_axis(plot);
  plot.y.from = 0;
  plot.y.to = std::max(plot.y.to, 1.0F);
  return {
      .title = "Simplified against exact",
      .caption =
          "The angle between the paper's simplified update and the exact gradient. Below 90° it still goes downhill.",
      .panels = {std::move(plot)}};
}

Task<Figure> make_angle_figure(Scene scene) {
  Plot plot{.x = step_axis(scene, 1), .y = {.label = "angle in degrees"}};
  TimeSlice slice;
  for (const Scene::Run& run : scene.runs) {
    plot.marks.emplace_back(Line{.name = run.name_or("Angle"), .colour = run_colour(run.index)});
    for (const Model::TrajectoryPoint& point : model_of(run).trajectory()) {
      const auto cosine = co_await gradient_cosine(*point.learner);
      if (!cosine || (point.step == 0 && plot.x.logarithmic)) continue;
      const auto degrees = static_cast<float>(std::acos(*cosine) * 180 / std::numbers::pi);
      std::get<Line>(plot.marks.back()).points.push_back({static_cast<float>(point.step), degrees});
      if (slice.over()) co_yield angle_figure_from(plot);
    }
  }
  co_return angle_figure_from(std::move(plot));
}

bool has_lmser_rule(const Settings& settings) {
  return settings.choice(parameter::rule)->is_lmser;
}

}  // namespace

lab::FigureKind angle() {
  return {.key = "angle",
          .title = "Simplified against exact",
          .make = make_angle_figure,
          .applies = has_lmser_rule,
          .controls = {&parameter::time_axis}};
}

}  // namespace lateral::masks::figures
