#pragma once

#include "experts/network.hpp"

namespace lateral::experts {

/// Adapts the kernels of eq. 3b while the grid's experts learn. Two neighbours share more of a connection's gradient
/// while their gradients for that connection agree and their weights for it stay close.
class NeighbourAgreement {
 public:
  NeighbourAgreement(const NetworkShape& shape, int experts);

  /// Adds one step's gradients to the epoch's sums.
  void add(const Matrix& gradients);

  void end_epoch(const Matrix& weights);

  /// Returns one connection's ζ for each pair of neighbours, in the order of θ. Each is 2ζ × 0.1ᵃ, where the affinity a
  /// is from 0 to 1.
  [[nodiscard]] std::vector<float> zetas(int row, float zeta) const;

 private:
  Matrix gradient_sums_;

  // These have a row for each connection, and a column for each pair of neighbours.
  Matrix sign_agreement_;  ///< m: a running mean of whether the two summed gradients have the same sign.
  Matrix affinity_;        ///< a.
};

}  // namespace lateral::experts
