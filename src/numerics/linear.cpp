#include "numerics/linear.hpp"

#include <algorithm>
#include <cmath>

#include "base/time_slice.hpp"

#define HWY_TARGET_INCLUDE "numerics/linear.cpp"
#include <hwy/foreach_target.h>

#include "numerics/simd-inl.hpp"

// The kernels process several rows at once, to share loads between the rows. The number of rows in a group never
// changes the order of a sum.
HWY_BEFORE_NAMESPACE();
namespace lateral::numerics::HWY_NAMESPACE {

template <int Rows>
HWY_INLINE void project_rows(const float* rows, int stride, const float* vector, float* result) {
  std::array<PartialSums, Rows> sums;
#pragma GCC unroll 16
  for (int row = 0; row < Rows; ++row) sums[row].fill(broadcast(0));
  for (int column = 0; column < stride; column += block_size) {
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      const Lanes values = load(vector + column + part * lanes);
#pragma GCC unroll 16
      for (int row = 0; row < Rows; ++row)
        sums[row][part] += values * load(rows + row * stride + column + part * lanes);
    }
  }
#pragma GCC unroll 16
  for (int row = 0; row < Rows; ++row) result[row] = sum_partial_sums(sums[row]);
}

float dot(const float* a, const float* b, int stride) {
  float result = 0;
  project_rows<1>(a, stride, b, &result);
  return result;
}

void project(const Matrix& matrix, const float* vector, float* result) {
  constexpr int group = 8 / vectors_in_block;
  const int stride = matrix.stride();
  int row = 0;
  for (; row + group <= matrix.rows(); row += group) {
    project_rows<group>(matrix.data() + row * stride, stride, vector, result + row);
  }
  for (; row < matrix.rows(); ++row) project_rows<1>(matrix.data() + row * stride, stride, vector, result + row);
}

template <int Rows>
HWY_INLINE void add_weighted_row_group(const float* from, float* to, float factor, const float* weights,
                                       const float* rows, int stride) {
  std::array<Lanes, Rows> factors;
#pragma GCC unroll 16
  for (int row = 0; row < Rows; ++row) factors[row] = broadcast(factor * weights[row]);
  for (int column = 0; column < stride; column += lanes) {
    Lanes sum = load(from + column);
#pragma GCC unroll 16
    for (int row = 0; row < Rows; ++row) sum += factors[row] * load(rows + row * stride + column);
    store(sum, to + column);
  }
}

void add_weighted_rows(const float* from, float* to, float factor, std::span<const float> weights, const float* rows,
                       int stride) {
  constexpr int group = 8;
  const int count = static_cast<int>(weights.size());
  int row = 0;
  for (; row + group <= count; row += group, from = to) {
    add_weighted_row_group<group>(from, to, factor, &weights[row], rows + row * stride, stride);
  }
  for (; row < count; ++row, from = to)
    add_weighted_row_group<1>(from, to, factor, &weights[row], rows + row * stride, stride);
}

HWY_INLINE void add_scaled(float* to, float factor, const float* from, int stride) {
  for (int column = 0; column < stride; column += lanes)
    store(load(to + column) + broadcast(factor) * load(from + column), to + column);
}

void scale(float* values, float factor, int stride) {
  for (int column = 0; column < stride; column += lanes)
    store(broadcast(factor) * load(values + column), values + column);
}

void scale_and_subtract(float* values, float factor, const float* offset, int stride) {
  for (int column = 0; column < stride; column += lanes)
    store(broadcast(factor) * load(values + column) - load(offset + column), values + column);
}

void move_towards(float* values, float fraction, const float* target, int stride) {
  for (int column = 0; column < stride; column += lanes) {
    const Lanes moved = load(values + column) + broadcast(fraction) * (load(target + column) - load(values + column));
    store(hn::IfThenZeroElse(hn::Abs(moved) < broadcast(1e-20F), moved), values + column);
  }
}

template <int Rows, int Terms>
HWY_INLINE void add_outer_rows(float* rows, int stride, int first, float factor, const std::array<Outer, Terms> terms) {
  std::array<std::array<Lanes, Terms>, Rows> factors;
#pragma GCC unroll 16
  for (int i = 0; i < Rows * Terms; ++i) {
    factors[i / Terms][i % Terms] = broadcast(factor * terms[i % Terms].column[first + i / Terms]);
  }
  for (int column = 0; column < stride; column += lanes) {
    // All the loads come before the stores. Where rows lie 4 kB apart, the processor would otherwise make a load wait
    // for the store before it.
    std::array<Lanes, Rows> sums;
#pragma GCC unroll 16
    for (int row = 0; row < Rows; ++row) {
      Lanes change = factors[row][0] * load(terms[0].row.data() + column);
      if constexpr (Terms == 2) change += factors[row][1] * load(terms[1].row.data() + column);
      sums[row] = load(rows + row * stride + column) + change;
    }
#pragma GCC unroll 16
    for (int row = 0; row < Rows; ++row) store(sums[row], rows + row * stride + column);
  }
}

template <int Terms>
HWY_INLINE void add_outers(Matrix& matrix, float factor, const std::array<Outer, Terms> terms) {
  constexpr int group = 4;
  float* const values = matrix.data();
  const int stride = matrix.stride();
  const int rows = matrix.rows();
  int row = 0;
  for (; row + group <= rows; row += group)
    add_outer_rows<group, Terms>(values + row * stride, stride, row, factor, terms);
  for (; row < rows; ++row) add_outer_rows<1, Terms>(values + row * stride, stride, row, factor, terms);
}

void add_one_outer(Matrix& matrix, float factor, const Outer& outer) {
  add_outers<1>(matrix, factor, {outer});
}

void add_two_outers(Matrix& matrix, float factor, const Outer& first, const Outer& second) {
  add_outers<2>(matrix, factor, {first, second});
}

void clip(float* values, int count, float low, float high) {
  for (int column = 0; column < count; column += lanes)
    store(lane_max(lane_min(load(values + column), broadcast(high)), broadcast(low)), values + column);
}

HWY_INLINE int pivot_row(const Matrix& matrix, int column) {
  int best = column;
  float largest = std::abs(matrix[column, column]);
  for (int row = column + 1; row < matrix.rows(); ++row) {
    if (std::abs(matrix[row, column]) > largest) [[unlikely]] {
      largest = std::abs(matrix[row, column]);
      best = row;
    }
  }
  return best;
}

void solve(Matrix& matrix, float* right) {
  float* const values = matrix.data();
  const int size = matrix.rows();
  const int stride = matrix.stride();
  for (int k = 0; k < size; ++k) {
    if (const int best = pivot_row(matrix, k); best != k) {
      std::ranges::swap_ranges(matrix.row(k), matrix.row(best));
      std::swap(right[k], right[best]);
    }
    // Entries left of the pivot are never read again, so the first vector may overwrite some of them.
    const int from = k / lanes * lanes;
    const float inverse = 1 / values[k * stride + k];
    const float known = right[k];
    for (int row = k + 1; row < size; ++row) {
      const float factor = -inverse * values[row * stride + k];
      add_scaled(values + row * stride + from, factor, values + k * stride + from, stride - from);
      right[row] += factor * known;
    }
  }
  for (int k = size - 1; k >= 0; --k) {
    const float known = right[k] /= values[k * stride + k];
    for (int row = 0; row < k; ++row) right[row] -= known * values[row * stride + k];
  }
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::numerics {

namespace {

int padded_size(ConstRow row) {
  return round_up_to_blocks(static_cast<int>(row.size()));
}

void add_weighted_rows_from(int first, Row to, float factor, std::span<const float> weights, const Matrix& matrix) {
  LATERAL_KERNEL(add_weighted_rows)(to.data(), to.data(), factor, weights, matrix.row(first).data(), matrix.stride());
}

}  // namespace

float dot(ConstRow a, ConstRow b) {
  return LATERAL_KERNEL(dot)(a.data(), b.data(), padded_size(a));
}

void add_scaled(Row to, float factor, ConstRow from) {
  LATERAL_KERNEL(add_scaled)(to.data(), factor, from.data(), padded_size(to));
}

void scale(Row values, float factor) {
  LATERAL_KERNEL(scale)(values.data(), factor, padded_size(values));
}

void normalise(Row values) {
  const float length = std::sqrt(dot(values, values));
  if (length > 0) scale(values, 1 / length);
}

void scale_and_subtract(Row values, float factor, ConstRow offset) {
  LATERAL_KERNEL(scale_and_subtract)(values.data(), factor, offset.data(), padded_size(values));
}

void move_towards(Row values, float fraction, ConstRow target) {
  LATERAL_KERNEL(move_towards)(values.data(), fraction, target.data(), padded_size(values));
}

void project(const Matrix& matrix, ConstRow vector, Row result) {
  LATERAL_KERNEL(project)(matrix, vector.data(), result.data());
}

void add_weighted_rows(Row to, float factor, std::span<const float> weights, const Matrix& matrix) {
  add_weighted_rows_from(0, to, factor, weights, matrix);
}

void residual(ConstRow from, std::span<const float> weights, const Matrix& matrix, Row result) {
  LATERAL_KERNEL(add_weighted_rows)(from.data(), result.data(), -1, weights, matrix.data(), matrix.stride());
}

void add_outer(Matrix& matrix, float factor, const Outer& outer) {
  LATERAL_KERNEL(add_one_outer)(matrix, factor, outer);
}

void add_outer(Matrix& matrix, float factor, const Outer& first, const Outer& second) {
  LATERAL_KERNEL(add_two_outers)(matrix, factor, first, second);
}

void clip(Matrix& matrix, float low, float high) {
  LATERAL_KERNEL(clip)(matrix.data(), matrix.rows() * matrix.stride(), low, high);
}

void solve(Matrix& matrix, Row right) {
  LATERAL_KERNEL(solve)(matrix, right.data());
}

Matrix transposed(const Matrix& matrix) {
  Matrix result(matrix.columns(), matrix.rows());
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < matrix.columns(); ++j) result[j, i] = matrix[i, j];
  }
  return result;
}

std::vector<float> flattened(const Matrix& matrix) {
  std::vector<float> values;
  values.reserve(static_cast<std::size_t>(matrix.rows()) * matrix.columns());
  for (int row = 0; row < matrix.rows(); ++row) {
    values.insert(values.end(), matrix.row(row).begin(), matrix.row(row).end());
  }
  return values;
}

Task<Matrix> transpose_times(const Matrix& a, const Matrix& b) {
  // A band of this many rows of b stays in the fastest cache while it is added to every row of the result.
  constexpr int band = 8;
  Matrix result(a.columns(), b.columns());
  TimeSlice slice;
  for (int first = 0; first < b.rows(); first += band) {
    const int count = std::min(band, b.rows() - first);
    std::array<float, band> weights{};
    for (int row = 0; row < result.rows(); ++row) {
      for (int i = 0; i < count; ++i) weights[i] = a[first + i, row];
      add_weighted_rows_from(first, result.row(row), 1, std::span(weights).first(count), b);
    }
    if (slice.over()) co_yield pause_point;
  }
  co_return result;
}

}  // namespace lateral::numerics
#endif
