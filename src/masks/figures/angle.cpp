#include <cmath>
#include <numbers>

#include "base/time_slice.hpp"
#include "masks/analysis/survey.hpp"
#include "masks/figures/parts.hpp"

namespace lateral::masks::figures {

namespace {

Figure figure_of(Plot plot) {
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
    plot.marks.emplace_back(Line{.name = run.name_or("Angle"), .ink = run_ink(run.index)});
    for (const Model::Snapshot& moment : model_of(run).path()) {
      const auto cosine = co_await gradient_cosine(*moment.learner);
      if (!cosine || (moment.step == 0 && plot.x.logarithmic)) continue;
      const auto degrees = static_cast<float>(std::acos(*cosine) * 180 / std::numbers::pi);
      std::get<Line>(plot.marks.back()).points.push_back({static_cast<float>(moment.step), degrees});
      if (slice.over()) co_yield figure_of(plot);
    }
  }
  co_return figure_of(std::move(plot));
}

bool applies(const Settings& settings) {
  return settings.applies(parameter::scheme);
}

}  // namespace

lab::FigureKind angle() {
  return {.key = "angle",
          .title = "Simplified against exact",
          .make = make_angle_figure,
          .applies = applies,
          .controls = {&parameter::time_axis}};
}

}  // namespace lateral::masks::figures
