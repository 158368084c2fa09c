#pragma once

#include <span>

#include "base/task.hpp"
#include "numerics/matrix.hpp"

/// Linear algebra that adds its terms in a fixed order, so that it gives the same bits at every vector width.
namespace lateral::numerics {

float dot(ConstRow a, ConstRow b);

/// to += factor × from.
void add_scaled(Row to, float factor, ConstRow from);

void scale(Row values, float factor);

/// Scales the values to unit length, unless they are all zero.
void normalise(Row values);

/// values = factor × values − offset.
void scale_and_subtract(Row values, float factor, ConstRow offset);

/// values += fraction × (target − values). A result below 10⁻²⁰ in size becomes 0, because subnormal numbers are slow.
void move_towards(Row values, float fraction, ConstRow target);

/// result[i] = row i · vector.
void project(const Matrix& matrix, ConstRow vector, Row result);

/// to += factor × Σ weights[i] × row i, over as many rows as there are weights.
void add_weighted_rows(Row to, float factor, std::span<const float> weights, const Matrix& matrix);

/// result = from − Σ weights[i] × row i. There must be at least one weight.
void residual(ConstRow from, std::span<const float> weights, const Matrix& matrix, Row result);

/// The outer product of a column vector and a row vector.
struct Outer {
  ConstRow column;
  ConstRow row;
};

/// matrix += factor × outer.
void add_outer(Matrix& matrix, float factor, const Outer& outer);

/// matrix += factor × (first + second), in one pass over the matrix.
void add_outer(Matrix& matrix, float factor, const Outer& first, const Outer& second);

/// Clamps every entry to the range from `low` to `high`. The range must include 0, so that the padding stays zero.
void clip(Matrix& matrix, float low, float high);

/// Solves matrix × x = right by Gaussian elimination with partial pivoting. It writes x to `right`, and overwrites the
/// matrix. If the matrix is singular, x is not finite.
void solve(Matrix& matrix, Row right);

Matrix transposed(const Matrix& matrix);

/// Returns the entries row by row, without their padding.
std::vector<float> flattened(const Matrix& matrix);

/// Returns aᵀb. Both matrices must outlive the task.
Task<Matrix> transpose_times(const Matrix& a, const Matrix& b);

}  // namespace lateral::numerics
