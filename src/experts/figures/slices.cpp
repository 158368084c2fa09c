#include "experts/figures/slices.hpp"

namespace lateral::experts {

namespace {

constexpr int max_slice_dots = 40;

void add_fixed_samples(const ExpertsModel& model, const Matrix& contexts, std::vector<Plot>& plots) {
  const int samples_per_region = static_cast<int>(model.settings().real_in_effect(parameter::samples));
  if (samples_per_region == 0 || samples_per_region > max_slice_dots) return;
  for (int column = 0; column < contexts.columns(); ++column) {
    const int rank = nearest_rank(contexts[0, column], model.settings().integer(parameter::experts));
    const Samples samples = model.problem().fixed_samples(model.settings(), rank);
    plots[column].marks.emplace_back(
        figure::Dots{.name = "samples",
                     .points = points_of(column_of(samples.inputs, 0), column_of(samples.targets, 0)),
                     .radius = 2});
  }
}

}  // namespace

std::vector<Plot> slice_plots(const Scene& scene, const Matrix& contexts) {
  const ExpertsModel& run_a = model_of(scene.runs.front());
  const Problem& problem = run_a.problem();
  const Queries queries = along_x(contexts);
  const std::vector<float> xs = column_of(queries.inputs, 0);
  const float margin =
      problem.output.high > problem.output.low ? 0.15F * (problem.output.high - problem.output.low) : 1;
  std::vector plots(contexts.columns(), Plot{.x = axis_of(problem.inputs[0]),
                                             .y = {"F", problem.output.low - margin, problem.output.high + margin}});
  const auto add_curves = [&](const Matrix& values, figure::Line line) {
    for (int column = 0; column < contexts.columns(); ++column) {
      line.points = points_of(xs, column_of(values, column));
      plots[column].marks.emplace_back(line);
    }
  };
  add_curves(problem.function->table(xs, contexts),
             {.name = "target", .colour = muted, .width = 1.25F, .dashed = true});
  for (const Scene::Run& run : scene.runs) {
    const ExpertsModel& model = model_of(run);
    if (!model.problem().function || model.problem().contexts.size() != problem.contexts.size()) continue;
    add_curves(model.method().predict(queries),
               {.name = run.name_or("answer"), .colour = figure::run_colour(run.index), .width = 1.5F});
  }
  add_fixed_samples(run_a, contexts, plots);
  return plots;
}

}  // namespace lateral::experts
