#pragma once

#include <optional>

#include "experts/grid.hpp"
#include "experts/simd/update.hpp"

namespace lateral::experts {

/// Where the experts' regions are, and how often a sample falls in each.
struct RegionLayout {
  Matrix codes;                      ///< The centre of each region, as a column.
  std::vector<float> probabilities;  ///< p(θ) for each region.
  bool is_even_grid = false;         ///< The regions are the grid's, and are equally likely.
  bool is_fixed = false;             ///< No region will be moved or added.
};

/// Returns the grid's regions, with p(θ) proportional to 1 + skew × θ/2.
RegionLayout grid_regions(int experts, float skew);

/// Eq. 3: Kᵢⱼ = exp(−ζ ‖θᵢ − θⱼ‖ Cⱼ), with Cⱼ = −ln pⱼ, is the share that expert i takes of expert j's gradient.
/// A kernel caches what it computes, so a run and its copies must stay on one thread.
class Kernel {
 public:
  Kernel(const RegionLayout& regions, float zeta);

  /// Eq. 3b on the even grid, with a ζ for each pair of neighbours, in the order of θ.
  explicit Kernel(std::span<const float> zetas);

  [[nodiscard]] int size() const { return size_; }

  /// Whether ζ is infinite, so that each expert learns alone.
  [[nodiscard]] bool is_identity() const { return is_identity_; }

  /// On the even grid, the form of K that can be applied in linear time.
  [[nodiscard]] const std::optional<Chain>& chain() const { return chain_; }

  /// Returns column j of K. The reference is valid until the next call.
  [[nodiscard]] const KernelColumn& column(int j) const;

  /// Returns Σⱼ Kᵢⱼ for each i. It is computed on first use, since a growing codebook's kernels seldom need it.
  [[nodiscard]] const Vector& row_sums() const;

  /// Returns Σⱼ Kᵢⱼ valueⱼ for each i.
  [[nodiscard]] Vector times(std::span<const float> values) const;

 private:
  [[nodiscard]] Vector compute_column(int j) const;

  int size_;
  bool is_identity_ = false;
  bool caches_columns_ = false;
  Matrix codes_;
  std::vector<float> decay_rates_;  ///< ζCⱼ for each j. It is empty if each pair of neighbours has its own ζ.
  std::optional<Chain> chain_;
  mutable Vector row_sums_;
  mutable std::vector<KernelColumn> columns_;  ///< Every column that has been used, or else only the latest.
};

}  // namespace lateral::experts
