#pragma once

#include "experts/columns.hpp"

namespace lateral::experts {

/// Sets `distances` to the squared distance from a point to each column of `codes`. It overwrites the padding too.
void squared_distances(const Matrix& codes, std::span<const float> point, Vector& distances);

/// Returns the index of the smallest value, or of the first if several are equal.
int index_of_minimum(const Vector& values);

}  // namespace lateral::experts
