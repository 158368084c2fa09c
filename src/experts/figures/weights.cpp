// W(θ), and the weight estimator that is fitted to it.
#include <cmath>

#include "experts/estimator.hpp"
#include "experts/figures/common.hpp"
#include "experts/metrics.hpp"

namespace lateral::experts {

namespace {

constexpr int most_weights = 8;
constexpr int most_points = 200;

Plot weight_curves(const Scene::Run& run) {
  const Bank& bank = model_of(run).lcl()->bank();
  const std::vector<int> order = bank.in_order();
  std::vector<int> columns = thinned(bank.size(), most_points);
  for (int& column : columns) column = order[column];
  const Matrix thetas = gather_columns(bank.codes, columns);
  const Matrix learned = gather_columns(bank.weights, columns);
  const Matrix between = lattice(1, most_points);
  const Matrix estimated = Estimator(bank).weights_at(between.row(0));

  Plot plot{.title = run.label, .x = {"θ", -edge, edge}, .y = {.label = "weight"}, .title_ink = run.title_ink()};
  for (int row = 0; row < std::min(most_weights, bank.shape.size()); ++row) {
    plot.marks.emplace_back(figure::Line{
        .points = points_of(between.row(0), estimated.row(row)), .ink = category_ink(row, 0.6F), .width = 1.25F});
    plot.marks.emplace_back(figure::Dots{.name = weight_name(bank.shape, row),
                                         .points = points_of(thetas.row(0), learned.row(row)),
                                         .ink = category_ink(row),
                                         .radius = 2});
  }
  fit_y_axis(plot);
  return plot;
}

}  // namespace

Task<Figure> weights_figure(Scene scene) {
  Figure result{.title = "W(θ)",
                .caption =
                    "Dots are the experts' weights, and lines are the weight estimator's fit to them. Up to "
                    "eight weights are shown."};
  for (const Scene::Run& run : runs_where(scene, has_weight_curves)) {
    result.panels.emplace_back(weight_curves(run));
    co_yield pause_point;
  }
  figure::share_y_axes(scene.comparable(result));
  co_return result;
}

Task<Figure> estimator_figure(Scene scene) {
  Plot plot{.x = {"θ", -edge, edge}, .y = {.label = "RMSE", .logarithmic = true}};
  for (const Scene::Run& run : runs_where(scene, has_weight_curves)) {
    const Model& model = model_of(run);
    const Matrix unseen = midpoints(model.lcl()->bank());
    Vector errors = estimator_losses(model.problem(), model.lcl()->bank());
    for (float& error : errors) error = std::sqrt(error);
    plot.marks.emplace_back(
        figure::Line{run.name_or("estimator"), points_of(unseen.row(0), errors), figure::run_ink(run.index)});
    co_yield pause_point;
  }
  plot.marks.emplace_back(figure::Line{"target", {{-edge, target_rmse}, {edge, target_rmse}}, muted, 1.25F, true});
  fit_y_axis(plot);
  co_return Figure{.title = "One network, on unseen contexts",
                   .caption =
                       "The error of a single network whose weights come from the estimator, halfway between "
                       "the experts, where none of them trained.",
                   .panels = {std::move(plot)}};
}

}  // namespace lateral::experts
