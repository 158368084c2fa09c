#pragma once

#include <functional>
#include <span>

namespace lateral::numerics {

/// Returns a function's value at a point, and writes its gradient there.
using Objective = std::function<double(std::span<const double> point, std::span<double> gradient)>;

/// Moves `point` downhill by at most `iterations` steps of Broyden, Fletcher, Goldfarb and Shanno's method, and
/// returns how often it called the objective. The value never rises, and the same calls give the same bits everywhere.
int minimise_bfgs(const Objective& objective, std::span<double> point, int iterations);

}  // namespace lateral::numerics
