#pragma once

#include <mutex>
#include <optional>

#include "experts/learning/spreading.hpp"

namespace lateral::experts {

/// Where the experts are, and how often each is met.
struct Regions {
  Matrix codes;                      ///< A column for each expert.
  std::vector<float> probabilities;  ///< p(θ).
  bool even = false;                 ///< On the grid, and all as likely.
};

/// The grid, with p(θ) proportional to 1 + skew × θ/2.
Regions grid_regions(int experts, float skew);

/// Eq. 3: Kᵢⱼ = exp(−ζ ‖θᵢ − θⱼ‖ Cⱼ), with Cⱼ = −ln pⱼ, is the share that expert i takes of expert j's gradient.
class Kernel {
 public:
  Kernel(const Regions& regions, float zeta);

  /// Eq. 3b on the even grid: a ζ for each pair of neighbours, in the order of θ.
  explicit Kernel(std::span<const float> zetas);

  [[nodiscard]] int size() const { return size_; }

  /// What every expert takes from one.
  [[nodiscard]] Vector shares(int source) const;

  /// Worked out when first asked for, since a growing codebook makes many kernels that never need them.
  [[nodiscard]] const Vector& row_sums() const;

  /// K times a row of values.
  [[nodiscard]] Vector smooth(std::span<const float> values) const;

  /// Wᵢ −= stepᵢ Σⱼ Kᵢⱼ gⱼ, for the listed rows.
  void spread(const Matrix& gradients, std::span<const int> rows, const Vector& steps, Matrix& weights) const;

  /// Wᵢ −= stepᵢ Kᵢⱼ gⱼ, for one j.
  void spread(int source, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
              Matrix& weights) const;

 private:
  int size_;
  bool alone_ = false;  ///< ζ is infinite.
  Matrix codes_;
  std::vector<float> falloffs_;  ///< ζCⱼ.
  std::optional<Chain> chain_;
  mutable std::once_flag summed_;
  mutable Vector row_sums_;
  Matrix table_;  ///< shares(j) in row j. A large kernel has none, so that it is quick to make.
};

}  // namespace lateral::experts
