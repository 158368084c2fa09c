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

// A vector's error shrinks each round by the ratio of the last spare's eigenvalue to its own.
constexpr int spare_vectors = 32;
constexpr int rounds = 24;

Eigensystem whole_eigensystem(const Matrix& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd(as_eigen(symmetric).cast<double>()));
  const int size = symmetric.rows();
  Eigensystem result{.vectors = Matrix(size, size)};
  for (int rank = 0; rank < size; ++rank) {
    const int index = size - 1 - rank;
    result.values.push_back(solver.eigenvalues()[index]);
    for (int i = 0; i < size; ++i) result.vectors(rank, i) = static_cast<float>(solver.eigenvectors()(i, index));
  }
  return result;
}

Task<Matrix> product(const Matrix& a, const Matrix& b) {
  const Matrix turned = transposed(a);
  co_return co_await transpose_times(turned, b);
}

}  // namespace

Task<Matrix> orthonormalised(Matrix rows) {
  Vector overlaps(rows.rows());
  TimeSlice slice;
  for (int index = 0; index < rows.rows(); ++index) {
    const Row row = rows.row(index);
    const float before = dot(row, row);
    // The second pass removes what rounding left in the first.
    for (int pass = 0; pass < 2; ++pass) {
      for (int above = 0; above < index; ++above) overlaps[above] = dot(rows.row(above), row);
      combine(row, -1, ConstRow(overlaps).first(index), rows);
    }
    const float after = dot(row, row);
    scale(row, after > 1e-12F * before ? 1 / std::sqrt(after) : 0);
    if (slice.over()) co_yield pause_point;
  }
  co_return rows;
}

// Subspace iteration, because one call to a full solver could not be paused.
Task<Eigensystem> leading_eigensystem(const Matrix& symmetric, int count) {
  const int size = symmetric.rows();
  if (count + spare_vectors >= size) co_return whole_eigensystem(symmetric);

  Matrix basis(count + spare_vectors, size);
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
  Eigensystem result = whole_eigensystem(reduced);
  co_yield pause_point;
  result.vectors = co_await product(result.vectors, basis);
  co_return result;
}

}  // namespace lateral::numerics
