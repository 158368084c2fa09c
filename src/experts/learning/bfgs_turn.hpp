#pragma once

#include "experts/learning/bank.hpp"
#include "experts/parameters.hpp"

namespace lateral::experts {

/// One expert's mean loss over a batch of x, as a function of its weights.
class BatchLoss {
 public:
  BatchLoss(const NetworkShape& shape, std::span<const float> xs, std::span<const float> targets);

  /// Returns the loss and sets its gradient. The loss is infinite if an error exceeds `max_error`.
  double operator()(std::span<const double> weights, std::span<double> gradient);

 private:
  NetworkShape shape_;
  Vector targets_;
  Matrix copies_;  ///< A copy of the weights for each x.
  NetworkPass pass_;
};

/// §5: improves every expert, or only the one with the steepest gradient, by BFGS on a batch in which all the experts
/// share each x. Returns the number of gradient evaluations.
Step run_bfgs_turn(Bank& bank, const Samples& batch, BfgsMode mode, int iterations);

}  // namespace lateral::experts
