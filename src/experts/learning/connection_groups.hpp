#pragma once

#include <memory>

#include "experts/learning/bank.hpp"
#include "experts/learning/kernel.hpp"

namespace lateral::experts {

/// The connections that share one kernel. Usually that is all of them.
struct Pathway {
  std::vector<int> rows;
  std::shared_ptr<const Kernel> kernel;
  Vector steps;  ///< Each expert's rate, divided by its row sum if rows are normalised.
};

/// Eq. 3b online: a connection is shared more widely between two neighbours while their gradients for it agree and
/// their weights stay close.
class Agreement {
 public:
  Agreement(const Shape& shape, int experts);

  void add(const Matrix& gradients);
  void end_epoch(const Bank& bank);

  /// A connection's ζ between each pair of neighbours: from twice the given ζ down to a fifth of it.
  [[nodiscard]] std::vector<float> zetas(int row, float zeta) const;

 private:
  Matrix sums_;      ///< The epoch's gradients.
  Matrix accord_;    ///< m, for each pair in the order of θ.
  Matrix affinity_;  ///< a.
};

/// The kernels that the settings ask for. `agreement` is needed for connections=online.
std::vector<Pathway> make_pathways(const Settings& settings, const Shape& shape, const Regions& regions,
                                   const std::optional<Agreement>& agreement);

/// Of any of the kernels, after any normalising.
float largest_row_sum(const Settings& settings, std::span<const Pathway> pathways);

}  // namespace lateral::experts
