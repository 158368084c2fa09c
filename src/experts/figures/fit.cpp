#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

constexpr int fit_side = x_count;

/// Returns the points of the surface: θ against x, or for contexts in a plane θ₁ against θ₂ at x = 0.
Queries surface_queries(const Problem& problem) {
  if (problem.contexts.size() == 1) return along_x(even_points(1, 2 * fit_side - 1));
  return {even_points(2, fit_side), Matrix(1, fit_side * fit_side)};
}

figure::Surface surface_of(const Problem& problem, const Matrix& values) {
  const bool plane = problem.contexts.size() == 2;
  figure::Grid heights = as_grid(values);
  if (plane) heights.rows = heights.columns = fit_side;
  return {.x = axis_of(problem.contexts[0]),
          .y = axis_of(plane ? problem.contexts[1] : problem.inputs[0]),
          .heights = std::move(heights),
          .box = {{-domain_limit, -domain_limit}, {domain_limit, domain_limit}}};
}

}  // namespace

Task<Figure> fit_figure(Scene scene) {
  const Problem& problem = model_of(scene.runs.front()).problem();
  const Queries queries = surface_queries(problem);
  std::vector surfaces{surface_of(problem, problem.function->table(column_of(queries.inputs, 0), queries.contexts))};
  surfaces[0].title = "Target";
  for (const auto& run :
       runs_where(scene, [](const ExpertsModel& model) { return model.problem().function.has_value(); })) {
    const ExpertsModel& model = model_of(run);
    surfaces.push_back(surface_of(model.problem(), model.method().predict(surface_queries(model.problem()))));
    surfaces.back().title = run.name_or("Learned");
    surfaces.back().title_colour = run.title_colour();
    co_yield pause_point;
  }
  const float largest_target = std::max(-problem.output.low, problem.output.high);
  const float z_limit = largest_target > 0 ? 1.15F * largest_target : 1;
  Figure result{.title = "Target and fit",
                .caption = problem.contexts.size() == 2
                               ? "F at x = 0, over the plane of contexts. A bank shows a terrace for each region."
                               : "The paper's figure 1. In a bank, each slice along x is one expert's answer.",
                .scale = figure::signed_scale(z_limit, "F")};
  for (figure::Surface& surface : surfaces) {
    surface.z = {.label = "F", .from = -z_limit, .to = z_limit};
    for (float& height : surface.heights.values) height = std::clamp(height, -z_limit, z_limit);
    result.panels.emplace_back(std::move(surface));
  }
  co_return result;
}

}  // namespace lateral::experts
