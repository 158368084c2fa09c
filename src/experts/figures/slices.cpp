#include "experts/figures/slices.hpp"

namespace lateral::experts {

namespace {

constexpr int most_slice_dots = 40;

void add_scarce_samples(const Model& model, const Matrix& contexts, std::vector<Plot>& plots) {
  const int stock = static_cast<int>(model.settings().real_in_effect(parameter::samples));
  if (stock == 0 || stock > most_slice_dots) return;
  for (int column = 0; column < contexts.columns(); ++column) {
    const int rank = nearest_rank(contexts(0, column), model.settings().integer(parameter::experts));
    const Samples own = model.problem().stock_of(model.settings(), rank);
    plots[column].marks.emplace_back(figure::Dots{
        .name = "samples", .points = points_of(column_of(own.inputs, 0), column_of(own.targets, 0)), .radius = 2});
  }
}

}  // namespace

std::vector<Plot> slice_plots(const Scene& scene, const Matrix& contexts) {
  const Model& lead = model_of(scene.runs.front());
  const Problem& problem = lead.problem();
  const Probe probe = sweep_x(contexts);
  const std::vector<float> xs = column_of(probe.inputs, 0);
  const float margin =
      problem.output.high > problem.output.low ? 0.15F * (problem.output.high - problem.output.low) : 1;
  std::vector plots(contexts.columns(), Plot{.x = axis_of(problem.inputs[0]),
                                             .y = {"F", problem.output.low - margin, problem.output.high + margin}});
  const auto draw = [&](const Matrix& values, figure::Line line) {
    for (int column = 0; column < contexts.columns(); ++column) {
      line.points = points_of(xs, column_of(values, column));
      plots[column].marks.emplace_back(line);
    }
  };
  draw(problem.function->over(xs, contexts), {.name = "target", .ink = muted, .width = 1.25F, .dashed = true});
  for (const Scene::Run& run : scene.runs) {
    const Model& model = model_of(run);
    if (!model.problem().function || model.problem().contexts.size() != problem.contexts.size()) continue;
    draw(model.learner().predict(probe),
         {.name = run.name_or("answer"), .ink = figure::run_ink(run.index), .width = 1.5F});
  }
  add_scarce_samples(lead, contexts, plots);
  return plots;
}

}  // namespace lateral::experts
