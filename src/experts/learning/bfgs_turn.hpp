#pragma once

#include "experts/learning/bank.hpp"

namespace lateral::experts {

/// One expert's mean loss over a batch of x, as a function of its weights.
class BatchLoss {
 public:
  BatchLoss(const Shape& shape, std::span<const float> xs, std::span<const float> targets);

  /// Infinite where an error is too large.
  double operator()(std::span<const double> weights, std::span<double> gradient);

 private:
  Shape shape_;
  Vector targets_;
  Matrix copies_;  ///< The weights, once for each x.
  Pass pass_;
};

/// §5: BFGS on samples that share their x, for every expert or the one whose gradient is steepest.
/// Returns how many gradients it took.
Step polish(Bank& bank, const Samples& batch, bool all, int iterations);

}  // namespace lateral::experts
