#include "masks/inputs/whiten.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "numerics/linear.hpp"
#include "numerics/portable.hpp"

namespace lateral::masks {

namespace {

using numerics::Matrix;
using numerics::portable::Function;

/// A picture counts as flat if its standard deviation after filtering, in grey levels, is below this. Rounding errors
/// alone give a smaller deviation.
constexpr float min_deviation = 0.01F;

/// Returns the matrix of the orthonormal cosine transform. Column k is a wave with k/2 cycles across the picture. The
/// transform treats the picture as mirrored at its edges, so the edges add no false contrast.
Matrix cosine_waves(int size) {
  Matrix waves(size, size);
  const auto length = static_cast<float>(size);
  for (int pixel = 0; pixel < size; ++pixel) {
    for (int k = 0; k < size; ++k) {
      waves[pixel, k] = static_cast<float>((2 * pixel + 1) * k % (4 * size)) * std::numbers::pi_v<float> / (2 * length);
    }
    numerics::portable::apply(Function::cos, waves.row(pixel));
    numerics::scale(waves.row(pixel), std::sqrt(2 / length));
    waves[pixel, 0] = std::sqrt(1 / length);
  }
  return waves;
}

/// Returns downᵀ × values × across.
Matrix transform(const Matrix& values, const Matrix& down, const Matrix& across) {
  const Matrix half_done = transpose_times(values, down).finish();
  return transpose_times(half_done, across).finish();
}

/// Multiplies each entry by f·exp(−(f/0.4)⁴), where f is the entry's frequency.
void apply_whitening_filter(Matrix& spectrum) {
  std::vector<float> squared_frequencies(spectrum.columns());
  std::vector<float> roll_off(spectrum.columns());
  for (int row = 0; row < spectrum.rows(); ++row) {
    const float down = static_cast<float>(row) / static_cast<float>(2 * spectrum.rows());
    for (int column = 0; column < spectrum.columns(); ++column) {
      const float across = static_cast<float>(column) / static_cast<float>(2 * spectrum.columns());
      squared_frequencies[column] = down * down + across * across;
      roll_off[column] = -squared_frequencies[column] * squared_frequencies[column] / (0.16F * 0.16F);
    }
    numerics::portable::apply(Function::exp, roll_off);
    for (int column = 0; column < spectrum.columns(); ++column)
      spectrum[row, column] *= std::sqrt(squared_frequencies[column]) * roll_off[column];
  }
}

}  // namespace

std::optional<Matrix> whitened(const io::GreyImage& picture) {
  Matrix pixels(picture.height, picture.width);
  for (int row = 0; row < picture.height; ++row) {
    std::copy_n(&picture.grey[row * picture.width], picture.width, pixels.row(row).begin());
  }
  const Matrix down = cosine_waves(picture.height);
  const Matrix across = cosine_waves(picture.width);
  Matrix spectrum = transform(pixels, down, across);
  apply_whitening_filter(spectrum);
  pixels = transform(spectrum, transposed(down), transposed(across));

  Matrix inner(picture.height - 2 * whitening_border, picture.width - 2 * whitening_border);
  for (int row = 0; row < inner.rows(); ++row) {
    std::copy_n(&pixels[row + whitening_border, whitening_border], inner.columns(), inner.row(row).begin());
  }
  const float energy = numerics::dot(inner.with_padding(), inner.with_padding());
  const float deviation = std::sqrt(energy / static_cast<float>(inner.rows() * inner.columns()));
  if (deviation < min_deviation) return std::nullopt;
  numerics::scale(inner.with_padding(), 1 / deviation);
  return inner;
}

}  // namespace lateral::masks
