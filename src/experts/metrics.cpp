#include "experts/metrics.hpp"

#include <cmath>
#include <numeric>

#include "experts/estimator.hpp"

namespace lateral::experts {

namespace {

double sum(const Vector& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

std::optional<double> epochs_to_target(const ExpertsModel& model) {
  for (int epoch = 0; model.problem().function && epoch < model.error_curve().size(); ++epoch) {
    if (model.error_curve()[epoch][ExpertsModel::error_column] < target_rmse) return epoch;
  }
  return std::nullopt;
}

/// Returns the largest distance between two neighbours' weight vectors. On a line, neighbours are adjacent experts.
/// Otherwise an expert's neighbour is the expert with the nearest code.
std::optional<double> max_jump(const Bank& bank) {
  if (bank.size() < 2) return std::nullopt;
  const std::vector<int> order = bank.experts_by_theta();
  const Matrix weights = transposed(bank.weights);
  float largest = 0;
  for (int rank = bank.codes.rows() == 1 ? 1 : 0; rank < bank.size(); ++rank) {
    const int neighbour =
        bank.codes.rows() == 1 ? order[rank - 1] : index_of_minimum(bank.squared_distances_from(order[rank]));
    Vector difference(weights.columns());
    std::ranges::transform(weights.row(order[rank]), weights.row(neighbour), difference.begin(), std::minus());
    largest = std::max(largest, dot(difference, difference));
  }
  return std::sqrt(largest);
}

/// Returns the fraction of contexts whose RMSE is less than half that of always answering 0. Contexts whose target is 0
/// everywhere are not counted.
std::optional<double> escaped_fraction(const TestSet& test, const Vector& losses) {
  const Vector plateau = mean_squared_errors(Matrix(test.targets.rows(), test.targets.columns()), test.targets);
  double counted = 0;
  double escaped_count = 0;
  for (int column = 0; column < losses.size(); ++column) {
    if (plateau[column] == 0) continue;
    ++counted;
    if (losses[column] < plateau[column] / 4) ++escaped_count;
  }
  return counted > 0 ? std::optional(escaped_count / counted) : std::nullopt;
}

}  // namespace

std::vector<lab::Metric> metrics() {
  using Better = lab::Metric::Better;
  return {
      {.key = "rmse",
       .label = "RMSE",
       .help = "Over an even grid of contexts and 41 evenly spaced x, or over a table's held-out rows.",
       .headline = true},
      {.key = "epochs_to_target",
       .label = "Epochs to target",
       .help = "The first epoch at which the RMSE is below 0.02.",
       .headline = true},
      {.key = "error_rate",
       .label = "Error rate",
       .help = "The share of held-out points that are given the wrong class.",
       .is_fraction = true,
       .headline = true},
      {.key = "max_jump", .label = "Largest jump", .help = "The largest distance between neighbours' weight vectors."},
      {.key = "row_sum", .label = "Row sum", .help = "The kernel's largest: by how much sharing can multiply a step."},
      {.key = "estimator_rmse",
       .label = "Estimator's RMSE",
       .help = "The RMSE of one network whose weights are fitted to W(θ), halfway between the experts."},
      {.key = "escaped",
       .label = "Escaped the plateau",
       .help = "The share of contexts whose RMSE is below half of what answering 0 would give.",
       .better = Better::higher,
       .is_fraction = true},
      {.key = "regions", .label = "Regions", .help = "How many experts the bank has."},
      {.key = "gradients",
       .label = "Gradient evaluations",
       .help = "How many times one network's gradient has been taken at one sample."},
  };
}

bool has_weight_curves(const ExpertsModel& model) {
  return model.lcl() != nullptr && model.problem().function && model.problem().contexts.size() == 1 &&
         model.lcl()->bank().size() > 1;
}

Task<lab::Metrics> ExpertsModel::measure(const lab::Model* /*run_a*/) const {
  const Problem& problem = *problem_;
  lab::Metrics values;
  for (const lab::Metric& metric : metrics()) values[std::string(metric.key)] = std::nullopt;

  const Vector losses = problem.losses(problem.test, method_->predict(problem.test));
  double total = sum(losses);
  int count = losses.size();
  for (const TestSet& test : problem.extra_tests) {
    co_yield pause_point;
    total += sum(problem.losses(test, method_->predict(test)));
    count += test.targets.columns();
  }
  values[problem.classes.empty() ? "rmse" : "error_rate"] = problem.error(total / count);
  values["epochs_to_target"] = epochs_to_target(*this);
  values["gradients"] = static_cast<double>(method_->gradient_evaluations);
  if (problem.function) values["escaped"] = escaped_fraction(problem.test, losses);
  if (const Lcl* lcl = this->lcl()) {
    co_yield pause_point;
    values["row_sum"] = lcl->row_sum();
    values["regions"] = lcl->bank().size();
    values["max_jump"] = max_jump(lcl->bank());
    co_yield pause_point;
    if (has_weight_curves(*this)) {
      const Vector unseen = estimator_losses(problem, lcl->bank());
      values["estimator_rmse"] = std::sqrt(sum(unseen) / unseen.size());
    }
  }
  co_return values;
}

}  // namespace lateral::experts
