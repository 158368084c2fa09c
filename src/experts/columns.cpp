#include "experts/columns.hpp"

#include <algorithm>
#include <ranges>

namespace lateral::experts {

Matrix gather_columns(const Matrix& from, std::span<const int> columns) {
  Matrix result(from.rows(), static_cast<int>(columns.size()));
  for (int row = 0; row < from.rows(); ++row) {
    std::ranges::transform(columns, result.row(row).begin(), [values = from.row(row)](int at) { return values[at]; });
  }
  return result;
}

std::vector<float> column_of(const Matrix& from, int column) {
  std::vector<float> values(from.rows());
  for (int row = 0; row < from.rows(); ++row) values[row] = from[row, column];
  return values;
}

void set_column(Matrix& matrix, int column, std::span<const float> values) {
  for (int row = 0; row < matrix.rows(); ++row) matrix[row, column] = values[row];
}

std::vector<int> first_indices(int count) {
  return std::views::iota(0, count) | std::ranges::to<std::vector>();
}

Matrix repeat_column(std::span<const float> column, int count) {
  Matrix result(static_cast<int>(column.size()), count);
  for (int row = 0; row < result.rows(); ++row) std::ranges::fill(result.row(row), column[row]);
  return result;
}

}  // namespace lateral::experts
