#include "experts/learning/kernel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "experts/learning/nearest.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace portable = numerics::portable;

namespace {

// A growing codebook makes a new kernel for each new code. Above this size, caching the columns costs more than it
// saves.
constexpr int max_cached_codebook_size = 256;

/// Returns the chain whose factors are ρ = exp(−ζ Δθ C), where C = ln N because the N regions are equally likely.
Chain even_chain(std::span<const float> zetas) {
  const auto gaps = static_cast<float>(zetas.size());
  const float gap_times_c = 2 * domain_limit / gaps * portable::log(gaps + 1);
  std::vector<float> factors(zetas.size());
  std::ranges::transform(zetas, factors.begin(), [&](float zeta) { return -zeta * gap_times_c; });
  portable::apply(portable::Function::exp, factors);
  return Chain(factors);
}

}  // namespace

RegionLayout grid_regions(int experts, float skew) {
  RegionLayout regions{.codes = grid_contexts(experts), .is_even_grid = skew == 0, .is_fixed = true};
  const auto count = static_cast<float>(experts);
  for (const float theta : regions.codes.row(0)) {
    // Samples fall in N equal cells, whose centres are the grid's points times (N − 1)/N.
    regions.probabilities.push_back((1 + skew * theta / domain_limit * (count - 1) / count) / count);
  }
  return regions;
}

Kernel::Kernel(const RegionLayout& regions, float zeta)
    : size_(regions.codes.columns()),
      is_identity_(std::isinf(zeta)),
      caches_columns_(regions.is_fixed || size_ <= max_cached_codebook_size),
      codes_(regions.codes),
      decay_rates_(regions.probabilities) {
  portable::apply(portable::Function::log, decay_rates_);
  for (float& rate : decay_rates_) rate *= -zeta;
  if (regions.is_even_grid) chain_ = even_chain(std::vector(size_ - 1, zeta));
}

Kernel::Kernel(std::span<const float> zetas) : size_(static_cast<int>(zetas.size()) + 1), chain_(even_chain(zetas)) {}

const KernelColumn& Kernel::column(int j) const {
  if (columns_.empty()) columns_.resize(caches_columns_ ? size_ : 1);
  KernelColumn& cached = columns_[caches_columns_ ? j : 0];
  if (cached.shares.size() == 0 || cached.source != j) cached = KernelColumn(j, compute_column(j));
  return cached;
}

Vector Kernel::compute_column(int j) const {
  Vector shares(size_);
  shares[j] = 1;
  if (is_identity_) return shares;
  if (decay_rates_.empty()) return times(shares);
  squared_distances(codes_, column_of(codes_, j), shares);
  // The distances have overwritten the padding, which must be zero.
  std::fill(shares.end(), shares.begin() + numerics::round_up_to_blocks(size_), 0.0F);
  for (const float decay_rate = decay_rates_[j]; float& share : shares) share = -decay_rate * std::sqrt(share);
  portable::apply(portable::Function::exp, shares);
  for (float& share : shares) share = share < min_share ? 0 : share;
  return shares;
}

const Vector& Kernel::row_sums() const {
  if (row_sums_.size() == 0) row_sums_ = times(std::vector(size_, 1.0F));
  return row_sums_;
}

Vector Kernel::times(std::span<const float> values) const {
  Vector result(size_);
  if (is_identity_) {
    std::ranges::copy(values, result.begin());
    return result;
  }
  // The SIMD code subtracts ε K·g from the weights. With weights of 0 and rates of −1, that leaves K·g.
  constexpr std::array only_row{0};
  Matrix factor(1, size_);
  Matrix product(1, size_);
  Vector rates(size_);
  std::ranges::copy(values, factor.data());
  std::ranges::fill(rates, -1.0F);
  if (chain_) {
    subtract_chain_product(product, rates, *chain_, factor, only_row);
  } else {
    for (int j = 0; j < size_; ++j) subtract_outer(product, rates, column(j), factor, only_row);
  }
  std::ranges::copy(product.row(0), result.begin());
  return result;
}

}  // namespace lateral::experts
