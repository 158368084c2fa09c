#include "experts/grid.hpp"

#include "experts/simd/grid_layout.hpp"

namespace lateral::experts {

Matrix even_points(int dimensions, int count) {
  Matrix points(dimensions, dimensions == 1 ? count : count * count);
  for (int point = 0; point < points.columns(); ++point) {
    points[0, point] = evenly_spaced(point % count, count);
    if (dimensions == 2) points[1, point] = evenly_spaced(point / count, count);
  }
  return points;
}

Matrix grid_contexts(int experts) {
  Matrix contexts(1, experts);
  for (int rank = 0; rank < experts; ++rank) {
    contexts[0, grid_layout::column_of_rank(rank, experts)] = evenly_spaced(rank, experts);
  }
  return contexts;
}

int nearest_grid_expert(float theta, int experts) {
  return grid_layout::column_of_rank(nearest_rank(theta, experts), experts);
}

Matrix grid_in_theta_order(const Matrix& by_expert) {
  std::vector<int> columns(by_expert.columns());
  for (int rank = 0; int& column : columns) column = grid_layout::column_of_rank(rank++, by_expert.columns());
  return gather_columns(by_expert, columns);
}

}  // namespace lateral::experts
