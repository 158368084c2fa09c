#include "experts/learning/bfgs_turn.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "numerics/bfgs.hpp"

namespace lateral::experts {

BatchLoss::BatchLoss(const NetworkShape& shape, std::span<const float> xs, std::span<const float> targets)
    : shape_(shape),
      targets_(static_cast<int>(xs.size())),
      copies_(shape.size(), targets_.size()),
      pass_(shape, targets_.size()) {
  std::ranges::copy(xs, pass_.inputs.data());
  std::ranges::copy(targets, targets_.begin());
}

double BatchLoss::operator()(std::span<const double> weights, std::span<double> gradient) {
  const int count = targets_.size();
  for (int row = 0; row < copies_.rows(); ++row) std::ranges::fill(copies_.row(row), static_cast<float>(weights[row]));
  forward(shape_, copies_, pass_, {0, count});
  if (!set_errors(targets_, pass_)) return std::numeric_limits<double>::infinity();
  backward(shape_, copies_, pass_, {0, count});
  for (int row = 0; row < copies_.rows(); ++row) {
    const auto terms = pass_.gradients.row(row);
    gradient[row] = std::accumulate(terms.begin(), terms.end(), 0.0) / count;
  }
  return numerics::dot(pass_.errors.row(0), pass_.errors.row(0)) / (2.0 * count);
}

Step run_bfgs_turn(Bank& bank, const Samples& batch, BfgsMode mode, int iterations) {
  const std::vector<float> xs = column_of(batch.inputs, 0);
  const auto loss_of = [&](int expert) { return BatchLoss(bank.shape, xs, column_of(batch.targets, expert)); };
  const auto weights_of = [&](int expert) {
    const std::vector<float> weights = column_of(bank.weights, expert);
    return std::vector<double>(weights.begin(), weights.end());
  };
  std::vector<int> experts = first_indices(bank.size());
  Step loss_evaluations = 0;
  if (mode == BfgsMode::steepest) {
    std::vector<double> squared_slopes;
    for (const int expert : experts) {
      std::vector<double> gradient(bank.shape.size());
      loss_of(expert)(weights_of(expert), gradient);
      squared_slopes.push_back(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0));
      ++loss_evaluations;
    }
    experts = {static_cast<int>(std::ranges::max_element(squared_slopes) - squared_slopes.begin())};
  }
  for (const int expert : experts) {
    std::vector<double> weights = weights_of(expert);
    loss_evaluations += numerics::minimise_bfgs(loss_of(expert), weights, iterations);
    set_column(bank.weights, expert, std::vector<float>(weights.begin(), weights.end()));
  }
  return loss_evaluations * batch.inputs.rows();
}

}  // namespace lateral::experts
