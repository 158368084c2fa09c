#pragma once

#include <span>
#include <vector>

#include "numerics/linear.hpp"

/// In this lab a matrix has a column for each expert, or for each point.
namespace lateral::experts {

using numerics::ConstRow;
using numerics::Matrix;
using numerics::Vector;

/// Returns the listed columns of a matrix. A column may be listed more than once.
Matrix gather_columns(const Matrix& from, std::span<const int> columns);

std::vector<float> column_of(const Matrix& from, int column);
void set_column(Matrix& matrix, int column, std::span<const float> values);

/// Returns 0, 1, …, count − 1.
std::vector<int> first_indices(int count);

/// Returns a matrix of `count` equal columns.
Matrix repeat_column(std::span<const float> column, int count);

}  // namespace lateral::experts
