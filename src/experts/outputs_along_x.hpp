#pragma once

#include "experts/network.hpp"

namespace lateral::experts {

/// Returns the outputs of networks with one input and one output, with a row for each of the `x_count` evenly spaced x.
/// It is much faster than network_outputs(), but the results differ in their last digits.
Matrix outputs_along_x(const NetworkShape& shape, const Matrix& weights);

}  // namespace lateral::experts
