#pragma once

#include <algorithm>
#include <vector>

#include "experts/columns.hpp"

namespace lateral::experts {

/// x and θ run from −2 to 2.
inline constexpr float edge = 2;

/// How many evenly spaced x an error is measured on, and how many samples a region gets in an epoch.
inline constexpr int x_count = 41;

/// Point `rank` of `count` that are evenly spaced from edge to edge.
constexpr float spaced(int rank, int count) {
  return static_cast<float>(2.0 * edge * rank / (count - 1) - edge);
}

/// Which of those points is nearest.
constexpr int nearest_rank(float value, int count) {
  const int halves = static_cast<int>((value + edge) / edge * static_cast<float>(count - 1));
  return std::clamp((halves + 1) / 2, 0, count - 1);
}

constexpr float sign(float value) {
  return static_cast<float>(value > 0) - static_cast<float>(value < 0);
}

/// `count` evenly spaced values of one coordinate, or count² of two, of which the first changes fastest.
Matrix lattice(int dimensions, int count);

/// The grid's experts are stored as four interleaved stretches of θ, so that one SIMD vector holds an expert of each
/// and a recursion along θ runs down all four at once. Ten are stored in the order 0 3 6 8, 1 4 7 9, 2 5.
inline constexpr int stretches = 4;

/// Where each expert is stored, in the order of θ.
std::vector<int> grid_columns(int experts);

/// One row: the θ of each stored expert.
Matrix grid_contexts(int experts);

}  // namespace lateral::experts
