#include "experts/simd/update.hpp"

#include "experts/parameters.hpp"
#include "experts/simd/grid_layout.hpp"

#define HWY_TARGET_INCLUDE "experts/simd/update.cpp"
#include <hwy/foreach_target.h>

#include "numerics/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;
using grid_layout::segments;

// A chain uses one lane for each segment on every processor, so that its sums always have the same order.
using FourTag = hn::FixedTag<float, segments>;
using Four = hn::Vec<FourTag>;
inline constexpr FourTag four;

HWY_INLINE Four load_four(const float* from) {
  return hn::LoadU(four, from);
}

HWY_INLINE void subtract_four(Four change, float* from) {
  hn::StoreU(load_four(from) - change, four, from);
}

/// Computes ε K·g for `count` rows of gradients, and calls `apply(row, column, change)` for every four columns.
/// The rows are computed together because each step of a recursion must wait for the step before it.
template <int count>
HWY_INLINE void chain_product(const Chain& chain, std::array<const float*, count> gradients, const float* rates,
                              auto apply) {
  const Chain::Link* const links = chain.links().data();
  const auto link_count = std::ssize(chain.links());
  std::array<std::array<Four, count>, max_experts / segments> right_within_segment;
  std::array<Four, count> left;
  std::array<Four, count> right;
  HWY_UNROLL(4)
  for (int row = 0; row < count; ++row) left[row] = right[row] = hn::Zero(four);

  // Run R backwards along each segment as if it were alone, and find the L and the R that leave the segment.
  HWY_UNROLL(1)
  for (std::ptrdiff_t link = link_count - 1; link >= 0; --link) {
    const Four from_previous = load_four(links[link].from_previous.data());
    const Four to_end = load_four(links[link].to_segment_end.data());
    HWY_UNROLL(4)
    for (int row = 0; row < count; ++row) {
      const Four gradient = load_four(gradients[row] + link * segments);
      right_within_segment[link][row] = right[row];
      right[row] = from_previous * (gradient + right[row]);
      left[row] = left[row] + to_end * gradient;
    }
  }

  // Pass L and R on from segment to segment, to find the L and the R that enter each one. The lanes rotate, but nothing
  // passes between the last segment and the first, because the factor before the first expert is 0.
  const Four across_segment = load_four(links[0].from_previous.data()) * load_four(links[0].to_segment_end.data());
  HWY_UNROLL(4)
  for (int row = 0; row < count; ++row) {
    Four from_left = hn::Shuffle2103(left[row]);
    Four from_right = hn::Shuffle0321(right[row]);
    HWY_UNROLL(2)
    for (int hop = 2; hop < segments; ++hop) {
      from_left = hn::Shuffle2103(left[row] + across_segment * from_left);
      from_right = hn::Shuffle0321(right[row] + across_segment * from_right);
    }
    left[row] = from_left;
    right[row] = from_right;
  }

  // Run L forwards along each segment, and add both parts of R.
  HWY_UNROLL(1)
  for (std::ptrdiff_t link = 0; link < link_count; ++link) {
    const Four from_previous = load_four(links[link].from_previous.data());
    const Four to_end = load_four(links[link].to_segment_end.data());
    const Four rate = load_four(rates + link * segments);
    HWY_UNROLL(4)
    for (int row = 0; row < count; ++row) {
      left[row] = load_four(gradients[row] + link * segments) + from_previous * left[row];
      apply(row, link * segments, rate * (left[row] + (right_within_segment[link][row] + to_end * right[row])));
    }
  }
}

void subtract_chain_by_rows(Matrix& weights, const Vector& rates, const Chain& chain, const Matrix& gradients,
                            std::span<const int> rows) {
  for (const int row : rows) {
    float* const to = weights.row(row).data();
    chain_product<1>(chain, {gradients.row(row).data()}, rates.data(),
                     [&](int /*row*/, std::ptrdiff_t column, Four change)
                         HWY_ATTR { subtract_four(change, to + column); });
  }
}

/// A hidden unit with one input and one output has three rows: w, b and v.
inline constexpr int rows_per_unit = 3;

/// Updates one or two hidden units. The product is computed for their rows b and v, and w changes by x times as much
/// as b does.
template <int units>
HWY_INLINE void subtract_chain_from_units(float* weights, const float* rates, const Chain& chain,
                                          const float* gradients, std::ptrdiff_t stride, float x) {
  // The product's rows are b and v of the first unit, and then b and v of the second.
  const auto offset = [stride](int row) { return (row / 2 * rows_per_unit + 1 + row % 2) * stride; };
  std::array<const float*, std::size_t{2} * units> gradient_rows;
  HWY_UNROLL(4)
  for (int row = 0; row < 2 * units; ++row) gradient_rows[row] = gradients + offset(row);
  const Four input = hn::Set(four, x);
  chain_product<2 * units>(chain, gradient_rows, rates, [&](int row, std::ptrdiff_t column, Four change) HWY_ATTR {
    float* const weight = weights + offset(row) + column;
    subtract_four(change, weight);
    const bool is_bias = row % 2 == 0;
    if (is_bias) subtract_four(input * change, weight - stride);
  });
}

void subtract_chain_by_units(Matrix& weights, const Vector& rates, const Chain& chain, const Matrix& gradients,
                             float x) {
  const std::ptrdiff_t stride = weights.stride();
  const int rows = weights.rows();
  int row = 0;
  for (; row + 2 * rows_per_unit <= rows; row += 2 * rows_per_unit) {
    subtract_chain_from_units<2>(weights.row(row).data(), rates.data(), chain, gradients.row(row).data(), stride, x);
  }
  if (row == rows) return;
  subtract_chain_from_units<1>(weights.row(row).data(), rates.data(), chain, gradients.row(row).data(), stride, x);
}

void subtract_outer_simd(Matrix& weights, const Vector& rates, const KernelColumn& column, const Matrix& gradients,
                         std::span<const int> rows) {
  const std::ptrdiff_t stride = weights.stride();
  const float* const source_gradient = gradients.data() + column.source;
  const float* const rate = rates.data();
  const float* const share = column.shares.data();
  float* const first_row = weights.data();
  for (const int first : column.nonzero_blocks) {
    // Each row gets a whole block at once, because long rows evict one another from the cache.
    std::array<Lanes, vectors_in_block> factor;
    HWY_UNROLL(4)
    for (int part = 0; part < vectors_in_block; ++part) {
      factor[part] = load(rate + first + part * lanes) * load(share + first + part * lanes);
    }
    for (const int row : rows) {
      const Lanes gradient = broadcast(source_gradient[row * stride]);
      float* const to = first_row + row * stride + first;
      HWY_UNROLL(4)
      for (int part = 0; part < vectors_in_block; ++part) {
        store(load(to + part * lanes) - factor[part] * gradient, to + part * lanes);
      }
    }
  }
}

void subtract_scaled_simd(Matrix& weights, const Vector& rates, const Matrix& gradients, std::span<const int> rows) {
  const int count = weights.columns();
  const float* const rate = rates.data();
  for (const int row : rows) {
    const float* const gradient = gradients.row(row).data();
    float* const to = weights.row(row).data();
    for (int at = 0; at < count; at += lanes) store(load(to + at) - load(rate + at) * load(gradient + at), to + at);
  }
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

KernelColumn::KernelColumn(int j, Vector entries) : source(j), shares(std::move(entries)) {
  for (int first = 0; first < shares.size(); first += numerics::block_size) {
    const std::span block(shares.data() + first, numerics::block_size);
    if (std::ranges::any_of(block, [](float share) { return share != 0; })) nonzero_blocks.push_back(first);
  }
}

Chain::Chain(std::span<const float> factors) {
  using grid_layout::segments;
  const int experts = static_cast<int>(factors.size()) + 1;
  const auto zero_if_tiny = [](float share) { return share < min_share ? 0 : share; };

  // A short segment ends in an unused column. That column has a factor of 1, so L and R cross it unchanged.
  links_.assign((experts + segments - 1) / segments, {.from_previous = {1, 1, 1, 1}, .to_segment_end = {1, 1, 1, 1}});
  for (int rank = 0; rank < experts; ++rank) {
    const int column = grid_layout::column_of_rank(rank, experts);
    links_[column / segments].from_previous[column % segments] = rank == 0 ? 0 : zero_if_tiny(factors[rank - 1]);
  }
  for (std::ptrdiff_t link = std::ssize(links_) - 2; link >= 0; --link) {
    const Link& next = links_[link + 1];
    for (int segment = 0; segment < segments; ++segment) {
      links_[link].to_segment_end[segment] = zero_if_tiny(next.from_previous[segment] * next.to_segment_end[segment]);
    }
  }
}

void subtract_scaled(Matrix& weights, const Vector& rates, const Matrix& gradients, std::span<const int> rows) {
  LATERAL_KERNEL(subtract_scaled_simd)(weights, rates, gradients, rows);
}

void subtract_outer(Matrix& weights, const Vector& rates, const KernelColumn& column, const Matrix& gradients,
                    std::span<const int> rows) {
  LATERAL_KERNEL(subtract_outer_simd)(weights, rates, column, gradients, rows);
}

void subtract_chain_product(Matrix& weights, const Vector& rates, const Chain& chain, const Matrix& gradients,
                            std::span<const int> rows, const std::optional<float>& x) {
  if (x && std::ssize(rows) == weights.rows()) {
    LATERAL_KERNEL(subtract_chain_by_units)(weights, rates, chain, gradients, *x);
  } else {
    LATERAL_KERNEL(subtract_chain_by_rows)(weights, rates, chain, gradients, rows);
  }
}

}  // namespace lateral::experts
#endif
