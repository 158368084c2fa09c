#include "numerics/principal.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "base/time_slice.hpp"
#include "numerics/eigen.hpp"
#include "numerics/linear.hpp"
#include "numerics/normal.hpp"

namespace lateral::numerics {

namespace {

// The iteration carries extra vectors to converge faster: each round multiplies an eigenvector's error by the last
// extra vector's eigenvalue divided by the eigenvector's own eigenvalue.
constexpr int extra_vectors = 32;
constexpr int rounds = 24;

Eigensystem full_eigensystem(const Matrix& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd(as_eigen(symmetric).cast<double>()));
  const int size = symmetric.rows();
  Eigensystem result{.vectors = Matrix(size, size)};
  for (int rank = 0; rank < size; ++rank) {
    const int index = size - 1 - rank;
    result.values.push_back(solver.eigenvalues()[index]);
    for (int i = 0; i < size; ++i) result.vectors[rank, i] = static_cast<float>(solver.eigenvectors()(i, index));
  }
  return result;
}

Task<Matrix> product(const Matrix& a, const Matrix& b) {
  const Matrix a_transposed = transposed(a);
  co_return co_await transpose_times(a_transposed, b);
}

}  // namespace

Task<Matrix> orthonormalised(Matrix rows) {
  Vector overlaps(rows.rows());
  TimeSlice slice;
  for (int index = 0; index < rows.rows(); ++index) {
    const Row row = rows.row(index);
    const float squared_length_before = dot(row, row);
    // The second pass removes the rounding errors of the first.
    for (int pass = 0; pass < 2; ++pass) {
      for (int earlier = 0; earlier < index; ++earlier) overlaps[earlier] = dot(rows.row(earlier), row);
      add_weighted_rows(row, -1, ConstRow(overlaps).first(index), rows);
    }
    const float squared_length_after = dot(row, row);
    scale(row, squared_length_after > 1e-12F * squared_length_before ? 1 / std::sqrt(squared_length_after) : 0);
    if (slice.over()) co_yield pause_point;
  }
  co_return rows;
}

// This uses subspace iteration, because one long call to a full solver could not be paused.
Task<Eigensystem> leading_eigensystem(const Matrix& symmetric, int count) {
  const int size = symmetric.rows();
  if (count + extra_vectors >= size) co_return full_eigensystem(symmetric);

  Matrix basis(count + extra_vectors, size);
  Random random(0, Stream::setup);
  for (int row = 0; row < basis.rows(); ++row) add_normal(basis.row(row), 1, random);
  Matrix image = co_await product(basis, symmetric);
  for (int round = 0; round < rounds; ++round) {
    basis = co_await orthonormalised(std::move(image));
    co_yield pause_point;
    image = co_await product(basis, symmetric);
  }
  const Matrix columns = transposed(basis);
  const Matrix reduced = co_await product(image, columns);
  co_yield pause_point;
  Eigensystem result = full_eigensystem(reduced);
  co_yield pause_point;
  result.vectors = co_await product(result.vectors, basis);
  co_return result;
}

}  // namespace lateral::numerics
