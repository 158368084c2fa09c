#include "numerics/linear.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "numerics/normal.hpp"
#include "numerics/principal.hpp"

using namespace lateral::numerics;

namespace {

Matrix random_matrix(int rows, int columns, int item = 0) {
  Random random(rows * 100 + columns, Stream::weights, item);
  Matrix matrix(rows, columns);
  for (int row = 0; row < rows; ++row) add_normal(matrix.row(row), 1, random);
  return matrix;
}

/// Compares every entry with `expected(row, column)`, and checks that the padding is still zero.
void check_entries(const Matrix& matrix, const auto& expected, double tolerance = 0) {
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < matrix.stride(); ++j) {
      REQUIRE(std::abs(matrix[i, j] - (j < matrix.columns() ? expected(i, j) : 0)) <= tolerance);
    }
  }
}

// Only storage that has padding can be passed to a kernel.
static_assert(std::is_convertible_v<Vector&, Row> && std::is_convertible_v<Row, ConstRow>);
static_assert(!std::is_constructible_v<ConstRow, std::vector<float>&>);
static_assert(!std::is_constructible_v<ConstRow, decltype(std::declval<Row>().first(1))>);
static_assert(!std::is_constructible_v<Row, float*, std::size_t>);
static_assert(!std::is_constructible_v<Row, ConstRow>);

constexpr std::array sizes{1, 3, 16, 21, 49};

}  // namespace

TEST_CASE("a projection is summed in the fixed order of 16 partial sums") {
  for (const int rows : sizes) {
    for (const int columns : sizes) {
      const Matrix matrix = random_matrix(rows, columns);
      const Matrix x = random_matrix(1, columns, 1);
      Matrix result(1, rows);
      project(matrix, x.row(0), result.row(0));
      check_entries(result, [&](int /*row*/, int i) {
        std::array<float, block_size> sums{};
        for (int j = 0; j < columns; ++j) sums[j % block_size] += matrix[i, j] * x[0, j];
        for (int half = block_size / 2; half > 0; half /= 2) {
          for (int j = 0; j < half; ++j) sums[j] += sums[j + half];
        }
        return sums[0];
      });
      CHECK(dot(matrix.row(0), x.row(0)) == result[0, 0]);
    }
  }
}

TEST_CASE("products and outer products have the bits of plain loops") {
  for (const int rows : sizes) {
    for (const int columns : sizes) {
      const Matrix matrix = random_matrix(rows, columns);
      const Matrix a = random_matrix(2, rows, 1);
      const Matrix b = random_matrix(2, columns, 2);
      const Matrix a_transposed = transposed(a);
      const Matrix product = transpose_times(a_transposed, matrix).finish();
      check_entries(product, [&](int i, int j) {
        float sum = 0;
        for (int k = 0; k < rows; ++k) sum += a[i, k] * matrix[k, j];
        return sum;
      });

      Matrix with_one_term = matrix;
      add_outer(with_one_term, 0.3F, {a.row(0), b.row(0)});
      check_entries(with_one_term, [&](int i, int j) { return matrix[i, j] + 0.3F * a[0, i] * b[0, j]; });
      Matrix with_two_terms = matrix;
      add_outer(with_two_terms, 0.3F, {a.row(0), b.row(0)}, {a.row(1), b.row(1)});
      check_entries(with_two_terms,
                    [&](int i, int j) { return matrix[i, j] + (0.3F * a[0, i] * b[0, j] + 0.3F * a[1, i] * b[1, j]); });
    }
  }
}

TEST_CASE("solve handles a zero on the diagonal, and gives no finite answer for a singular matrix") {
  for (const int size : sizes) {
    Matrix matrix = random_matrix(size, size);
    if (size > 1) matrix[0, 0] = 0;
    const Matrix x = random_matrix(1, size, 1);
    Matrix right(1, size);
    project(matrix, x.row(0), right.row(0));
    solve(matrix, right.row(0));
    check_entries(right, [&](int i, int j) { return x[i, j]; }, 1e-3);
  }
  Matrix singular(2, 2);
  Vector right(2);
  singular[0, 0] = right[1] = 1;
  solve(singular, right);
  CHECK_FALSE(std::isfinite(right[1]));
}

TEST_CASE("a decay ends at zero without turning subnormal") {
  Vector values(3);
  values[1] = 1;
  for (int step = 0; step < 200; ++step) {
    move_towards(values, 0.5F, Vector(3));
    REQUIRE(std::fpclassify(values[1]) != FP_SUBNORMAL);
  }
  CHECK(values[1] == 0);
}

TEST_CASE("bulk normal draws have a normal distribution's moments") {
  std::vector<float> values(100'001, 1);
  Random random(7, Stream::noise);
  add_normal(values, 2, random);
  std::array<double, 5> moments{};
  for (const float value : values) {
    for (int power = 1; power <= 4; ++power) moments[power] += std::pow((value - 1) / 2, power) / 100'001;
  }
  CHECK(std::abs(moments[1]) < 0.01);
  CHECK(std::abs(moments[2] - 1) < 0.015);
  CHECK(std::abs(moments[3]) < 0.04);
  CHECK(std::abs(moments[4] - 3) < 0.1);
}

TEST_CASE("the leading eigensystem is found for matrices of full and of low rank") {
  constexpr int size = 90;
  const Matrix basis = orthonormalised(random_matrix(size, size)).finish();
  for (const int rank : {4, size}) {
    Matrix symmetric(size, size);
    for (int k = 0; k < rank; ++k) add_outer(symmetric, std::pow(0.97F, k), {basis.row(k), basis.row(k)});
    for (const int count : {4, size}) {
      const Eigensystem found = leading_eigensystem(symmetric, count).finish();
      for (int k = 0; k < 4; ++k) {
        CHECK(found.values[k] == doctest::Approx(std::pow(0.97, k)));
        CHECK(std::abs(dot(found.vectors.row(k), basis.row(k))) == doctest::Approx(1));
      }
    }
  }
}
