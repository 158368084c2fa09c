#pragma once

#include <optional>

#include "experts/learning/spreading.hpp"

namespace lateral::experts {

/// Where the experts are, and how often each is met.
struct Regions {
  Matrix codes;                      ///< A column for each expert.
  std::vector<float> probabilities;  ///< p(θ).
  bool even = false;                 ///< On the grid, and all as likely.
  bool lasting = false;              ///< They will not move or grow.
};

/// The grid, with p(θ) proportional to 1 + skew × θ/2.
Regions grid_regions(int experts, float skew);

/// Eq. 3: Kᵢⱼ = exp(−ζ ‖θᵢ − θⱼ‖ Cⱼ), with Cⱼ = −ln pⱼ, is the share that expert i takes of expert j's gradient.
/// It remembers what it works out, so a run and its copies must stay on one thread.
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

  /// The same, for gradients that were all taken at one x.
  void spread_at(float x, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                 Matrix& weights) const;

  /// Wᵢ −= stepᵢ Kᵢⱼ gⱼ, for one j.
  void spread(int source, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
              Matrix& weights) const;

 private:
  struct Column {
    Vector shares;
    std::vector<int> blocks;  ///< Where those start that are not all zero.
  };

  /// From the table, or else in `scratch`.
  const Column& column(int source, Column& scratch) const;
  [[nodiscard]] Vector work_out_shares(int source) const;

  int size_;
  bool alone_ = false;  ///< ζ is infinite.
  bool tabulates_ = false;
  Matrix codes_;
  std::vector<float> falloffs_;  ///< ζCⱼ.
  std::optional<Chain> chain_;
  mutable Vector row_sums_;
  mutable std::vector<Column> table_;
};

}  // namespace lateral::experts
