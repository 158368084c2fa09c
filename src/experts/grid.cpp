#include "experts/grid.hpp"

#include <algorithm>
#include <numeric>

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

Matrix gather_columns(const Matrix& from, std::span<const int> columns) {
  Matrix result(from.rows(), static_cast<int>(columns.size()));
  for (int row = 0; row < from.rows(); ++row) {
    std::ranges::transform(columns, result.row(row).begin(), [values = from.row(row)](int at) { return values[at]; });
  }
  return result;
}

std::vector<float> column_of(const Matrix& from, int column) {
  std::vector<float> values(from.rows());
  for (int row = 0; row < from.rows(); ++row) values[row] = from(row, column);
  return values;
}

void set_column(Matrix& matrix, int column, std::span<const float> values) {
  for (int row = 0; row < matrix.rows(); ++row) matrix(row, column) = values[row];
}

std::vector<int> first_indices(int count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Matrix repeat_column(std::span<const float> column, int count) {
  Matrix result(static_cast<int>(column.size()), count);
  for (int row = 0; row < result.rows(); ++row) std::ranges::fill(result.row(row), column[row]);
  return result;
}

}  // namespace lateral::experts
