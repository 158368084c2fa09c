#include "experts/grid.hpp"

namespace lateral::experts {

Matrix lattice(int dimensions, int count) {
  Matrix points(dimensions, dimensions == 1 ? count : count * count);
  for (int point = 0; point < points.columns(); ++point) {
    points(0, point) = spaced(point % count, count);
    if (dimensions == 2) points(1, point) = spaced(point / count, count);
  }
  return points;
}

std::vector<int> grid_columns(int experts) {
  std::vector<int> columns;
  columns.reserve(experts);
  for (int stretch = 0; stretch < stretches; ++stretch) {
    for (int column = stretch; column < experts; column += stretches) columns.push_back(column);
  }
  return columns;
}

Matrix grid_contexts(int experts) {
  Matrix contexts(1, experts);
  for (int rank = 0; const int column : grid_columns(experts)) contexts(0, column) = spaced(rank++, experts);
  return contexts;
}

}  // namespace lateral::experts
