#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

constexpr int side = x_count;

/// θ against x; or in the plane, θ₁ against θ₂ at x = 0.
Probe sheet(const Problem& problem) {
  if (problem.contexts.size() == 1) return sweep_x(lattice(1, 2 * side - 1));
  return {lattice(2, side), Matrix(1, side * side)};
}

figure::Surface surface_of(const Problem& problem, const Matrix& values) {
  const bool plane = problem.contexts.size() == 2;
  figure::Grid heights = as_grid(values);
  if (plane) heights.rows = heights.columns = side;
  return {.x = axis_of(problem.contexts[0]),
          .y = axis_of(plane ? problem.contexts[1] : problem.inputs[0]),
          .heights = std::move(heights),
          .box = {{-edge, -edge}, {edge, edge}}};
}

}  // namespace

Task<Figure> fit_figure(Scene scene) {
  const Problem& problem = model_of(scene.runs.front()).problem();
  const Probe probe = sheet(problem);
  std::vector surfaces{surface_of(problem, problem.function->over(column_of(probe.inputs, 0), probe.contexts))};
  surfaces[0].title = "Target";
  for (const auto& run : runs_where(scene, [](const Model& model) { return model.problem().function.has_value(); })) {
    const Model& model = model_of(run);
    surfaces.push_back(surface_of(model.problem(), model.learner().predict(sheet(model.problem()))));
    surfaces.back().title = run.name_or("Learned");
    surfaces.back().title_ink = run.title_ink();
    co_yield pause_point;
  }
  const float size = std::max(-problem.output.low, problem.output.high);
  const float reach = size > 0 ? 1.15F * size : 1;
  Figure result{.title = "Target and fit",
                .caption = problem.contexts.size() == 2
                               ? "F at x = 0, over the plane of contexts. A bank shows a terrace for each region."
                               : "The paper's figure 1. In a bank, each slice along x is one expert's answer.",
                .scale = figure::signed_scale(reach, "F")};
  for (figure::Surface& surface : surfaces) {
    surface.z = {.label = "F", .from = -reach, .to = reach};
    for (float& height : surface.heights.values) height = std::clamp(height, -reach, reach);
    result.panels.emplace_back(std::move(surface));
  }
  co_return result;
}

}  // namespace lateral::experts
