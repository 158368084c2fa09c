#pragma once

#include <vector>

#include "base/task.hpp"
#include "numerics/matrix.hpp"

/// Principal component analysis. The results depend on the build, so they must never affect the weights.
namespace lateral::numerics {

/// Eigenvalues from the largest down, with their unit eigenvectors as rows.
struct Eigensystem {
  std::vector<double> values;
  Matrix vectors;
};

/// Orthonormalises the rows by the Gram–Schmidt process. A row that lies in the span of the earlier rows becomes zero.
Task<Matrix> orthonormalised(Matrix rows);

/// Returns at least the `count` largest eigenvalues of a symmetric, positive semi-definite matrix, or all of them if
/// the matrix is smaller. The matrix must outlive the task.
Task<Eigensystem> leading_eigensystem(const Matrix& symmetric, int count);

}  // namespace lateral::numerics
