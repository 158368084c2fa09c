#include "masks/analysis/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace lateral::masks {

namespace {

using numerics::add_weighted_rows;
using numerics::dot;

constexpr int half_spectrum = spectrum_size / 2;

struct ComplexMatrix {
  Matrix real{spectrum_size, spectrum_size};
  Matrix imaginary{spectrum_size, spectrum_size};
};

/// Entry [pixel, j] is the value at that pixel of the complex wave with j − 32 cycles.
const ComplexMatrix& fourier_waves() {
  static const ComplexMatrix table = [] {
    ComplexMatrix result;
    for (int pixel = 0; pixel < spectrum_size; ++pixel) {
      for (int j = 0; j < spectrum_size; ++j) {
        const double phase = 2 * std::numbers::pi * pixel * (j - half_spectrum) / spectrum_size;
        result.real[pixel, j] = static_cast<float>(std::cos(phase));
        result.imaginary[pixel, j] = static_cast<float>(-std::sin(phase));
      }
    }
    return result;
  }();
  return table;
}

/// Weights for sums over a spectrum. `band` is 1 at the frequencies above 0 and below half a cycle per pixel. At those
/// frequencies, `doubled` is the unit vector at twice the frequency's angle, so that opposite directions agree.
struct DirectionWeights {
  Matrix band{spectrum_size, spectrum_size};
  ComplexMatrix doubled;
};

const DirectionWeights& direction_weights() {
  static const DirectionWeights table = [] {
    DirectionWeights result;
    for (int down = -half_spectrum; down < half_spectrum; ++down) {
      for (int across = -half_spectrum; across < half_spectrum; ++across) {
        const auto square = static_cast<float>(down * down + across * across);
        if (square == 0 || square >= half_spectrum * half_spectrum) continue;
        result.band[half_spectrum + down, half_spectrum + across] = 1;
        result.doubled.real[half_spectrum + down, half_spectrum + across] =
            static_cast<float>(down * down - across * across) / square;
        result.doubled.imaginary[half_spectrum + down, half_spectrum + across] =
            static_cast<float>(2 * down * across) / square;
      }
    }
    return result;
  }();
  return table;
}

double weighted_sum(const Matrix& values, const Matrix& weights) {
  return dot(values.with_padding(), weights.with_padding());
}

double energy_in_window(ConstRow mask, int side, int top, int left, int size) {
  double sum = 0;
  for (int row = top; row < top + size; ++row) {
    for (const float weight : mask.subspan(row * side + left, size)) sum += weight * weight;
  }
  return sum;
}

}  // namespace

Matrix power_spectrum(ConstRow mask, int side) {
  const ComplexMatrix& wave = fourier_waves();
  ComplexMatrix row_spectra;
  for (int row = 0; row < side; ++row) {
    add_weighted_rows(row_spectra.real.row(row), 1, mask.subspan(row * side, side), wave.real);
    add_weighted_rows(row_spectra.imaginary.row(row), 1, mask.subspan(row * side, side), wave.imaginary);
  }
  static const ComplexMatrix transposed_wave{transposed(wave.real), transposed(wave.imaginary)};
  ComplexMatrix spectrum;
  Matrix power(spectrum_size, spectrum_size);
  for (int i = 0; i < spectrum_size; ++i) {
    const Row real = spectrum.real.row(i);
    const Row imaginary = spectrum.imaginary.row(i);
    add_weighted_rows(real, 1, transposed_wave.real.row(i).first(side), row_spectra.real);
    add_weighted_rows(real, -1, transposed_wave.imaginary.row(i).first(side), row_spectra.imaginary);
    add_weighted_rows(imaginary, 1, transposed_wave.real.row(i).first(side), row_spectra.imaginary);
    add_weighted_rows(imaginary, 1, transposed_wave.imaginary.row(i).first(side), row_spectra.real);
    for (int j = 0; j < spectrum_size; ++j) power[i, j] = real[j] * real[j] + imaginary[j] * imaginary[j];
  }
  return power;
}

double orientation(ConstRow mask, int side) {
  const Matrix power = power_spectrum(mask, side);
  const auto& [band, doubled] = direction_weights();
  return std::hypot(weighted_sum(power, doubled.real), weighted_sum(power, doubled.imaginary)) /
         weighted_sum(power, band);
}

double localisation(ConstRow mask, int side) {
  constexpr int window = 5;
  double best = 0;
  for (int top = 0; top + window <= side; ++top) {
    for (int left = 0; left + window <= side; ++left)
      best = std::max(best, energy_in_window(mask, side, top, left, window));
  }
  return best / dot(mask, mask);
}

double centring(ConstRow mask, int side) {
  const int margin = (side + 1) / 4;
  return energy_in_window(mask, side, margin, margin, side - 2 * margin) / dot(mask, mask);
}

double symmetry(ConstRow mask, int side) {
  double sum = 0;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column)
      sum += mask[row * side + column] * mask[column * side + side - 1 - row];
  }
  return sum / dot(mask, mask);
}

double bars_found(const Matrix& masks, int side) {
  std::vector<bool> found(2 * side);
  for (int unit = 0; unit < masks.rows(); ++unit) {
    const ConstRow mask = masks.row(unit);
    const double mean = std::accumulate(mask.begin(), mask.end(), 0.0) / (side * side);
    std::vector<double> sum_along_bar(found.size());
    double energy = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
      const double weight = mask[pixel] - mean;
      sum_along_bar[pixel / side] += weight;
      sum_along_bar[side + pixel % side] += weight;
      energy += weight * weight;
    }
    // With its mean subtracted, a bar has the squared length side − 1.
    for (int bar = 0; bar < 2 * side; ++bar)
      found[bar] = found[bar] || sum_along_bar[bar] > 0.85 * std::sqrt(energy * (side - 1));
  }
  return static_cast<double>(std::ranges::count(found, true)) / (2 * side);
}

}  // namespace lateral::masks
