#pragma once

#include "experts/learning/bank.hpp"

namespace lateral::experts {

/// The orthogonal weight estimator of §6: one network whose weights are a function of θ. That function is fitted to a
/// bank on a line by ridge regression on a constant and 20 evenly spaced tanh((θ − c)/spacing).
class WeightEstimator {
 public:
  explicit WeightEstimator(const Bank& bank);

  /// Returns a column of weights for each θ.
  [[nodiscard]] Matrix weights_at(std::span<const float> thetas) const;

 private:
  int weight_count_;
  std::vector<double> coefficients_;  ///< The coefficients of the first weight, then of the second, and so on.
};

/// Returns one row of the θ that lie halfway between neighbouring experts, where nothing was trained or fitted.
Matrix midpoints(const Bank& bank);

/// Returns the mean squared error at each midpoint, of the network that the estimator gives there.
Vector estimator_losses(const Problem& problem, const Bank& bank);

}  // namespace lateral::experts
