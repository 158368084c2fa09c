#pragma once

#include <algorithm>

/// The order in which the grid's experts are stored. Only grid.cpp and the SIMD code in this folder depend on it.
///
/// The range of θ is cut into four segments, which are interleaved. One SIMD vector then holds an expert of each
/// segment, and a recursion along θ runs down all four at once. Ten experts are stored as 0 3 6 8, 1 4 7 9, 2 5.
/// A link's check hashes the weights in this order, so it can never change.
namespace lateral::experts::grid_layout {

inline constexpr int segments = 4;

/// Returns the column that holds an expert, given its rank in the order of θ.
constexpr int column_of_rank(int rank, int experts) {
  int segment = 0;
  int segment_start = 0;
  for (int next = 1; next < segments; ++next) {
    // The first `experts % segments` segments have one expert more than the others.
    const int next_start = next * (experts / segments) + std::min(next, experts % segments);
    segment += rank >= next_start ? 1 : 0;
    segment_start = rank >= next_start ? next_start : segment_start;
  }
  return (rank - segment_start) * segments + segment;
}

}  // namespace lateral::experts::grid_layout
