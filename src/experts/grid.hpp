#pragma once

#include <algorithm>
#include <vector>

#include "experts/columns.hpp"

namespace lateral::experts {

/// x and θ run from −2 to 2.
inline constexpr float domain_limit = 2;

/// The number of evenly spaced x at which errors are measured. It is also the number of samples that each of the grid's
/// regions gets in an epoch.
inline constexpr int x_count = 41;

/// Returns point number `rank` of `count` points that are evenly spaced from −2 to 2.
constexpr float evenly_spaced(int rank, int count) {
  return static_cast<float>(2.0 * domain_limit * rank / (count - 1) - domain_limit);
}

/// Returns the rank of the point that is nearest to a value, among `count` points evenly spaced from −2 to 2.
constexpr int nearest_rank(float value, int count) {
  const int halves = static_cast<int>((value + domain_limit) / domain_limit * static_cast<float>(count - 1));
  return std::clamp((halves + 1) / 2, 0, count - 1);
}

constexpr float sign(float value) {
  return static_cast<float>(value > 0) - static_cast<float>(value < 0);
}

/// Returns evenly spaced points as columns: `count` on a line, or count² in a plane, where the first coordinate changes
/// fastest.
Matrix even_points(int dimensions, int count);

// The grid has an expert at each of several evenly spaced θ. The experts' columns are not in the order of θ, but in an
// order that suits the SIMD code. Other code treats a column as an expert's identity, and uses these functions to
// relate it to θ.

/// Returns one row that holds the θ of each column.
Matrix grid_contexts(int experts);

/// Returns the column of the expert that is nearest to θ.
int nearest_grid_expert(float theta, int experts);

/// Takes a matrix with a column for each of the grid's experts, and returns it with the columns in the order of θ.
Matrix grid_in_theta_order(const Matrix& by_expert);

}  // namespace lateral::experts
