// The figures of the weights W(θ), and of the weight estimator that is fitted to them.
#include <cmath>

#include "experts/estimator.hpp"
#include "experts/figures/common.hpp"
#include "experts/metrics.hpp"

namespace lateral::experts {

namespace {

constexpr int max_weights = 8;
constexpr int max_points = 200;

Plot weight_curves(const Scene::Run& run) {
  const Bank& bank = model_of(run).lcl()->bank();
  const std::vector<int> order = bank.experts_by_theta();
  std::vector<int> columns = evenly_spread_indices(bank.size(), max_points);
  for (int& column : columns) column = order[column];
  const Matrix thetas = gather_columns(bank.codes, columns);
  const Matrix learned = gather_columns(bank.weights, columns);
  const Matrix fine_thetas = even_points(1, max_points);
  const Matrix estimated = WeightEstimator(bank).weights_at(fine_thetas.row(0));

  Plot plot{.title = run.label,
            .x = {"θ", -domain_limit, domain_limit},
            .y = {.label = "weight"},
            .title_colour = run.title_colour()};
  for (int row = 0; row < std::min(max_weights, bank.shape.size()); ++row) {
    plot.marks.emplace_back(figure::Line{.points = points_of(fine_thetas.row(0), estimated.row(row)),
                                         .colour = category_colour(row, 0.6F),
                                         .width = 1.25F});
    plot.marks.emplace_back(figure::Dots{.name = weight_name(bank.shape, row),
                                         .points = points_of(thetas.row(0), learned.row(row)),
                                         .colour = category_colour(row),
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
  figure::share_y_axes(scene.panels_for_shared_scale(result));
  co_return result;
}

Task<Figure> estimator_figure(Scene scene) {
  Plot plot{.x = {"θ", -domain_limit, domain_limit}, .y = {.label = "RMSE", .logarithmic = true}};
  for (const Scene::Run& run : runs_where(scene, has_weight_curves)) {
    const ExpertsModel& model = model_of(run);
    const Matrix unseen = midpoints(model.lcl()->bank());
    Vector errors = estimator_losses(model.problem(), model.lcl()->bank());
    for (float& error : errors) error = std::sqrt(error);
    plot.marks.emplace_back(
        figure::Line{run.name_or("estimator"), points_of(unseen.row(0), errors), figure::run_colour(run.index)});
    co_yield pause_point;
  }
  plot.marks.emplace_back(
      figure::Line{"target", {{-domain_limit, target_rmse}, {domain_limit, target_rmse}}, muted, 1.25F, true});
  fit_y_axis(plot);
  co_return Figure{.title = "One network, on unseen contexts",
                   .caption =
                       "The error of a single network whose weights come from the estimator, halfway between "
                       "the experts, where none of them trained.",
                   .panels = {std::move(plot)}};
}

}  // namespace lateral::experts
