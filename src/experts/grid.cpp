#include "experts/grid.hpp"

namespace lateral::experts {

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
