#pragma once

#include "experts/learning/bank.hpp"

namespace lateral::experts {

/// The orthogonal weight estimator of §6: one network whose weights are a function of θ. That function is fitted to a
/// bank on a line by ridge regression on a constant and 20 evenly spaced tanh((θ − c)/spacing).
class Estimator {
 public:
  explicit Estimator(const Bank& bank);

  /// A column of weights for each θ.
  [[nodiscard]] Matrix weights_at(std::span<const float> thetas) const;

 private:
  int weights_;
  std::vector<double> coefficients_;  ///< Those of one weight lie together.
};

/// One row: the θ halfway between neighbouring experts, which neither they nor an estimator have seen.
Matrix midpoints(const Bank& bank);

/// The mean squared error at each midpoint, of the network that the estimator gives there.
Vector estimator_losses(const Problem& problem, const Bank& bank);

}  // namespace lateral::experts
