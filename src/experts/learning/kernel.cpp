#include "experts/learning/kernel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "numerics/portable.hpp"

namespace lateral::experts {

namespace portable = numerics::portable;

namespace {

constexpr int largest_table = 256;

// ρ = exp(−ζ Δθ C), where C = ln N.
Chain even_chain(std::span<const float> zetas) {
  const auto gaps = static_cast<float>(zetas.size());
  const float falloff = 2 * edge / gaps * portable::log(gaps + 1);
  std::vector<float> factors(zetas.size());
  std::ranges::transform(zetas, factors.begin(), [&](float zeta) { return -zeta * falloff; });
  portable::apply(portable::Function::exp, factors);
  return Chain(factors);
}

}  // namespace

Regions grid_regions(int experts, float skew) {
  Regions regions{.codes = grid_contexts(experts), .even = skew == 0};
  const auto count = static_cast<float>(experts);
  for (const float theta : regions.codes.row(0)) {
    // Samples fall in N equal cells, whose centres lie just inside the grid's points.
    regions.probabilities.push_back((1 + skew * theta / edge * (count - 1) / count) / count);
  }
  return regions;
}

Kernel::Kernel(const Regions& regions, float zeta)
    : size_(regions.codes.columns()),
      alone_(std::isinf(zeta)),
      codes_(regions.codes),
      falloffs_(regions.probabilities) {
  portable::apply(portable::Function::log, falloffs_);
  for (float& falloff : falloffs_) falloff *= -zeta;
  if (regions.even) chain_ = even_chain(std::vector(size_ - 1, zeta));
  if (size_ > largest_table) return;
  Matrix table(size_, size_);
  for (int source = 0; source < size_; ++source) std::ranges::copy(shares(source), table.row(source).begin());
  table_ = std::move(table);
}

Kernel::Kernel(std::span<const float> zetas) : size_(static_cast<int>(zetas.size()) + 1), chain_(even_chain(zetas)) {}

Vector Kernel::shares(int source) const {
  Vector result(size_);
  if (table_.rows() > 0) {
    std::ranges::copy(table_.row(source), result.begin());
    return result;
  }
  result[source] = 1;
  if (alone_) return result;
  if (falloffs_.empty()) return smooth(result);
  measure_distances(codes_, column_of(codes_, source), result);
  std::fill(result.end(), result.begin() + numerics::padded(size_), 0.0F);
  for (const float falloff = falloffs_[source]; float& share : result) share = -falloff * std::sqrt(share);
  portable::apply(portable::Function::exp, result);
  for (float& share : result) share = share < least_share ? 0 : share;
  return result;
}

const Vector& Kernel::row_sums() const {
  std::call_once(summed_, [&] { row_sums_ = smooth(std::vector(size_, 1.0F)); });
  return row_sums_;
}

Vector Kernel::smooth(std::span<const float> values) const {
  Matrix from(1, size_);
  Matrix to(1, size_);
  Vector result(size_);
  std::ranges::copy(values, from.data());
  std::ranges::fill(result, -1.0F);
  spread(from, std::array{0}, result, to);
  std::ranges::copy(to.row(0), result.begin());
  return result;
}

void Kernel::spread(const Matrix& gradients, std::span<const int> rows, const Vector& steps, Matrix& weights) const {
  if (alone_) {
    descend_alone(gradients, rows, steps, weights);
  } else if (chain_) {
    descend_chain(*chain_, gradients, rows, steps, weights);
  } else {
    for (int source = 0; source < size_; ++source) spread(source, gradients, rows, steps, weights);
  }
}

void Kernel::spread(int source, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                    Matrix& weights) const {
  if (table_.rows() > 0) {
    descend_from(source, table_.row(source).data(), gradients, rows, steps, weights);
  } else {
    descend_from(source, shares(source).data(), gradients, rows, steps, weights);
  }
}

}  // namespace lateral::experts
