#pragma once

#include <memory>

#include "experts/learning/agreement.hpp"
#include "experts/learning/bank.hpp"
#include "experts/learning/kernel.hpp"

namespace lateral::experts {

/// The connections (weights) whose gradients are shared between experts by the same kernel K. Usually one group holds
/// all of an expert's connections.
struct ConnectionGroup {
  std::vector<int> rows;  ///< The rows of the weight matrix that hold these connections.
  std::shared_ptr<const Kernel> kernel;
  Vector rates;  ///< εᵢ: the learning rate, divided by expert i's row sum if K's rows are normalised.
};

/// Returns the groups and kernels that the settings ask for. `agreement` is needed only for connections=online.
std::vector<ConnectionGroup> make_connection_groups(const Settings& settings, const NetworkShape& shape,
                                                    const RegionLayout& regions,
                                                    const std::optional<NeighbourAgreement>& agreement);

/// Returns the largest row sum of any group's kernel, which is 1 if the rows are normalised.
float largest_row_sum(const Settings& settings, std::span<const ConnectionGroup> groups);

}  // namespace lateral::experts
