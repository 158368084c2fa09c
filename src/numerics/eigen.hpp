#pragma once

// Eigen is for analysis only. Its order of summation depends on the build, so nothing that it computes may affect the
// weights. Never include this header in a kernel file.
#include <Eigen/Core>

#include "numerics/matrix.hpp"

namespace lateral::numerics {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<const RowMajor, Eigen::Unaligned, Eigen::OuterStride<>> as_eigen(const Matrix& matrix) {
  return {matrix.data(), matrix.rows(), matrix.columns(), Eigen::OuterStride<>(matrix.stride())};
}

inline Eigen::Map<RowMajor, Eigen::Unaligned, Eigen::OuterStride<>> as_eigen(Matrix& matrix) {
  return {matrix.data(), matrix.rows(), matrix.columns(), Eigen::OuterStride<>(matrix.stride())};
}

}  // namespace lateral::numerics
