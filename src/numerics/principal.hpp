#pragma once

#include <vector>

#include "base/task.hpp"
#include "numerics/matrix.hpp"

/// Principal components, for analysis: nothing here may reach the weights.
namespace lateral::numerics {

/// Eigenvalues from the largest down, with their unit eigenvectors as rows.
struct Eigensystem {
  std::vector<double> values;
  Matrix vectors;
};

/// Gram and Schmidt's method. A row that lies in the span of those above it becomes zero.
Task<Matrix> orthonormalised(Matrix rows);

/// At least the `count` largest eigenvalues of a symmetric matrix that has no negative ones, or all if it has fewer.
/// The matrix must outlive the task.
Task<Eigensystem> leading_eigensystem(const Matrix& symmetric, int count);

}  // namespace lateral::numerics
