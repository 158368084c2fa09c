#pragma once

#include "experts/figures/common.hpp"

namespace lateral::experts {

/// For each context, a plot against x of run a's target, its few samples if they are scarce, and every run's answer.
std::vector<Plot> slice_plots(const Scene& scene, const Matrix& contexts);

}  // namespace lateral::experts
