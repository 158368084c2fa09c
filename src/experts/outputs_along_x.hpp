#pragma once

#include "experts/network.hpp"

namespace lateral::experts {

/// The outputs of networks that are functions of x, with a row for each of the `x_count` evenly spaced x.
/// It is much faster than `respond`, whose last digits it does not share.
Matrix respond_along_x(const Shape& shape, const Matrix& weights);

}  // namespace lateral::experts
