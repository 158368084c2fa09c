#pragma once

#include "experts/figures/common.hpp"

namespace lateral::experts {

/// Returns a plot against x for each context. It shows run a's target, every run's output, and run a's samples if each
/// region has a small fixed set of them.
std::vector<Plot> slice_plots(const Scene& scene, const Matrix& contexts);

}  // namespace lateral::experts
