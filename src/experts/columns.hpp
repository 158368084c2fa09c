#pragma once

#include <span>
#include <vector>

#include "numerics/linear.hpp"

/// In this lab a matrix has a column for each expert, or for each point.
namespace lateral::experts {

using numerics::Matrix;
using numerics::Vector;

/// A matrix of the given columns of another, which may repeat.
Matrix gather_columns(const Matrix& from, std::span<const int> columns);

std::vector<float> column_of(const Matrix& from, int column);
void set_column(Matrix& matrix, int column, std::span<const float> values);

/// 0, 1, … up to count − 1.
std::vector<int> first_indices(int count);

/// A matrix of `count` equal columns.
Matrix repeat_column(std::span<const float> column, int count);

}  // namespace lateral::experts
