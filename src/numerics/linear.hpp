#pragma once

#include <span>

#include "base/task.hpp"
#include "numerics/matrix.hpp"

/// Linear algebra in one written order, so that it gives the same bits at every vector width.
namespace lateral::numerics {

/// A whole Vector, or a whole row of a Matrix: kernels run on into its zero padding.
using Row = std::span<float>;
using ConstRow = std::span<const float>;

float dot(ConstRow a, ConstRow b);

/// to += factor × from.
void add_scaled(Row to, float factor, ConstRow from);

void scale(Row values, float factor);

/// Scales to unit length, unless all is zero.
void normalise(Row values);

/// values = factor × values − offset.
void scale_and_subtract(Row values, float factor, ConstRow offset);

/// values += share × (target − values). What decays below 10⁻²⁰ becomes 0, before it can turn subnormal.
void move_towards(Row values, float share, ConstRow target);

/// result[i] = row i · vector.
void project(const Matrix& matrix, ConstRow vector, Row result);

/// to += factor × Σ weights[i] × row i, over as many rows as there are weights.
void combine(Row to, float factor, std::span<const float> weights, const Matrix& matrix);

/// result = from − Σ weights[i] × row i. There must be at least one weight.
void residual(ConstRow from, std::span<const float> weights, const Matrix& matrix, Row result);

/// A column times a row.
struct Outer {
  ConstRow column;
  ConstRow row;
};

/// matrix += factor × outer.
void add_outer(Matrix& matrix, float factor, const Outer& outer);

/// matrix += factor × (first + second), in one pass over the matrix.
void add_outer(Matrix& matrix, float factor, const Outer& first, const Outer& second);

/// Keeps every entry from `low` to `high`, a range that must hold 0.
void clip(Matrix& matrix, float low, float high);

/// Replaces `right` by the x of matrix × x = right, by Gaussian elimination with partial pivoting, and spoils the
/// matrix. If that is singular, x is not finite.
void solve(Matrix& matrix, Row right);

Matrix transposed(const Matrix& matrix);

/// The entries row by row, without their padding.
std::vector<float> flattened(const Matrix& matrix);

/// aᵀb. Both must outlive the task.
Task<Matrix> transpose_times(const Matrix& a, const Matrix& b);

}  // namespace lateral::numerics
