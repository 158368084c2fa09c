#pragma once

#include "experts/columns.hpp"

namespace lateral::experts {

/// The squared distance from a point to each column.
void measure_distances(const Matrix& codes, std::span<const float> point, Vector& squares);

/// The position of the first least value.
int least(const Vector& values);

}  // namespace lateral::experts
