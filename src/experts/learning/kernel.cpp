#include "experts/learning/kernel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "experts/learning/nearest.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace portable = numerics::portable;

namespace {

// A growing codebook makes a kernel for each new code, and could not pay for larger tables.
constexpr int largest_passing_table = 256;

std::vector<int> used_blocks(const Vector& shares) {
  std::vector<int> blocks;
  for (int first = 0; first < shares.size(); first += numerics::block) {
    const std::span block(shares.data() + first, numerics::block);
    if (std::ranges::any_of(block, [](float share) { return share != 0; })) blocks.push_back(first);
  }
  return blocks;
}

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
  Regions regions{.codes = grid_contexts(experts), .even = skew == 0, .lasting = true};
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
      tabulates_(regions.lasting || size_ <= largest_passing_table),
      codes_(regions.codes),
      falloffs_(regions.probabilities) {
  portable::apply(portable::Function::log, falloffs_);
  for (float& falloff : falloffs_) falloff *= -zeta;
  if (regions.even) chain_ = even_chain(std::vector(size_ - 1, zeta));
}

Kernel::Kernel(std::span<const float> zetas) : size_(static_cast<int>(zetas.size()) + 1), chain_(even_chain(zetas)) {}

const Kernel::Column& Kernel::column(int source, Column& scratch) const {
  if (tabulates_ && table_.empty()) table_.resize(size_);
  Column& column = tabulates_ ? table_[source] : scratch;
  if (column.blocks.empty()) {
    column.shares = work_out_shares(source);
    column.blocks = used_blocks(column.shares);
  }
  return column;
}

Vector Kernel::shares(int source) const {
  Column scratch;
  return column(source, scratch).shares;
}

Vector Kernel::work_out_shares(int source) const {
  Vector result(size_);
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
  if (row_sums_.size() == 0) row_sums_ = smooth(std::vector(size_, 1.0F));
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

void Kernel::spread_at(float x, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                       Matrix& weights) const {
  if (chain_ && !alone_ && std::ssize(rows) == weights.rows()) {
    descend_chain(*chain_, gradients, x, steps, weights);
  } else {
    spread(gradients, rows, steps, weights);
  }
}

void Kernel::spread(int source, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                    Matrix& weights) const {
  Column scratch;
  const auto& [shares, blocks] = column(source, scratch);
  descend_from(source, shares.data(), blocks, gradients, rows, steps, weights);
}

}  // namespace lateral::experts
