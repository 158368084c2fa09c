#pragma once

#include <functional>
#include <span>

namespace lateral::numerics {

/// Returns a function's value at a point, and writes its gradient there.
using Objective = std::function<double(std::span<const double> point, std::span<double> gradient)>;

/// Minimises the objective from `point` by at most `iterations` steps of the BFGS method, and leaves the result in
/// `point`. Returns the number of calls to the objective. The objective's value never rises, and the result has the
/// same bits on every machine.
int minimise_bfgs(const Objective& objective, std::span<double> point, int iterations);

}  // namespace lateral::numerics
