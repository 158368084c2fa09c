#include "experts/learning/spreading.hpp"

#include "experts/parameters.hpp"

#define HWY_TARGET_INCLUDE "experts/learning/spreading.cpp"
#include <hwy/foreach_target.h>

#include "numerics/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

// A lane for each stretch on every processor, so the sums have one order.
using FourTag = hn::FixedTag<float, stretches>;
using Four = hn::Vec<FourTag>;
inline constexpr FourTag four;
inline constexpr int links_in_group = 2 * stretches;

HWY_INLINE Four load_four(const float* from) {
  return hn::LoadU(four, from);
}

/// Works out step × K·g for `count` rows, and hands each group of four to `take(row, column, change)`.
/// One sweep runs R down every stretch on its own and finds what each passes on; the next runs L, knowing what enters.
/// Several rows go together, because one recursion alone would leave the processor waiting.
template <int count>
HWY_INLINE void sweep_chain(const Chain& chain, std::array<const float*, count> g, const float* steps, auto take) {
  const float* const links = chain.links.data();
  const int groups = static_cast<int>(chain.links.size()) / links_in_group;
  std::array<std::array<Four, count>, most_experts / stretches> inner;
  std::array<Four, count> left;
  std::array<Four, count> right;
  left.fill(hn::Zero(four));
  right.fill(hn::Zero(four));
  HWY_UNROLL(1)
  for (int m = groups - 1; m >= 0; --m) {
    const Four factor = load_four(links + m * links_in_group);
    const Four reach = load_four(links + m * links_in_group + stretches);
    HWY_UNROLL(4)
    for (int r = 0; r < count; ++r) {
      const Four own = load_four(g[r] + m * stretches);
      inner[m][r] = right[r];
      right[r] = factor * (own + right[r]);
      left[r] = left[r] + reach * own;
    }
  }
  // The lanes rotate, but nothing comes round, because the factor before the first expert is 0.
  const Four through = load_four(links) * load_four(links + stretches);
  HWY_UNROLL(4)
  for (int r = 0; r < count; ++r) {
    Four from_left = hn::Shuffle2103(left[r]);
    Four from_right = hn::Shuffle0321(right[r]);
    for (int hop = 2; hop < stretches; ++hop) {
      from_left = hn::Shuffle2103(left[r] + through * from_left);
      from_right = hn::Shuffle0321(right[r] + through * from_right);
    }
    left[r] = from_left;
    right[r] = from_right;
  }
  HWY_UNROLL(1)
  for (int m = 0; m < groups; ++m) {
    const Four factor = load_four(links + m * links_in_group);
    const Four reach = load_four(links + m * links_in_group + stretches);
    const Four step = load_four(steps + m * stretches);
    HWY_UNROLL(4)
    for (int r = 0; r < count; ++r) {
      left[r] = load_four(g[r] + m * stretches) + factor * left[r];
      take(r, m * stretches, step * (left[r] + (inner[m][r] + reach * right[r])));
    }
  }
}

HWY_INLINE void subtract(Four change, float* from) {
  hn::StoreU(load_four(from) - change, four, from);
}

void descend_chain_all(const Chain& chain, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                       Matrix& weights) {
  for (const int row : rows) {
    float* const w = weights.row(row).data();
    sweep_chain<1>(chain, {gradients.row(row).data()}, steps.data(),
                   [&](int /*row*/, int at, Four change) HWY_ATTR { subtract(change, w + at); });
  }
}

/// Rows b and v of some hidden units are swept, and w follows b.
template <int units>
HWY_INLINE void descend_units(const Chain& chain, const float* gradients, float x, const float* steps, float* weights,
                              std::ptrdiff_t stride) {
  const auto offset = [stride](int r) { return (r / 2 * 3 + 1 + r % 2) * stride; };
  std::array<const float*, std::size_t{2} * units> g;
  for (int r = 0; r < 2 * units; ++r) g[r] = gradients + offset(r);
  const Four input = hn::Set(four, x);
  sweep_chain<2 * units>(chain, g, steps, [&](int r, int at, Four change) HWY_ATTR {
    subtract(change, weights + offset(r) + at);
    if (r % 2 == 0) subtract(input * change, weights + offset(r) - stride + at);
  });
}

void descend_chain_units(const Chain& chain, const Matrix& gradients, float x, const Vector& steps, Matrix& weights) {
  int row = 0;
  for (; row + 6 <= weights.rows(); row += 6) {
    descend_units<2>(chain, gradients.row(row).data(), x, steps.data(), weights.row(row).data(), weights.stride());
  }
  if (row == weights.rows()) return;
  descend_units<1>(chain, gradients.row(row).data(), x, steps.data(), weights.row(row).data(), weights.stride());
}

void descend_from_all(int source, const float* shares, std::span<const int> blocks, const Matrix& gradients,
                      std::span<const int> rows, const Vector& steps, Matrix& weights) {
  const std::ptrdiff_t stride = weights.stride();
  const float* const g = gradients.data() + source;
  const float* const sizes = steps.data();
  float* const w = weights.data();
  for (const int first : blocks) {
    // A whole block of each row at once, since long rows evict one another from the cache.
    std::array<Lanes, vectors_in_block> step;
    for (int part = 0; part < vectors_in_block; ++part) {
      step[part] = load(sizes + first + part * lanes) * load(shares + first + part * lanes);
    }
    for (const int row : rows) {
      const Lanes gradient = all(g[row * stride]);
      float* const to = w + row * stride + first;
      for (int part = 0; part < vectors_in_block; ++part) {
        store(load(to + part * lanes) - step[part] * gradient, to + part * lanes);
      }
    }
  }
}

void descend_alone_all(const Matrix& gradients, std::span<const int> rows, const Vector& steps, Matrix& weights) {
  const int count = weights.columns();
  const float* const sizes = steps.data();
  for (const int row : rows) {
    const float* const g = gradients.row(row).data();
    float* const w = weights.row(row).data();
    for (int at = 0; at < count; at += lanes) store(load(w + at) - load(sizes + at) * load(g + at), w + at);
  }
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

Chain::Chain(std::span<const float> factors) {
  const int experts = static_cast<int>(factors.size()) + 1;
  const int groups = (experts + stretches - 1) / stretches;
  links.resize(static_cast<std::size_t>(groups) * 2 * stretches);
  const auto link = [&](int column, int kind) -> float& {
    return links[(column / stretches * 2 + kind) * stretches + column % stretches];
  };
  const auto cut = [](float share) { return share < least_share ? 0 : share; };
  // The gap at the end of a short stretch passes everything on.
  for (int column = experts; column < groups * stretches; ++column) link(column, 0) = 1;
  const std::vector<int> columns = grid_columns(experts);
  for (int rank = 1; rank < experts; ++rank) link(columns[rank], 0) = cut(factors[rank - 1]);
  for (int column = groups * stretches - 1; column >= 0; --column) {
    const int next = column + stretches;
    link(column, 1) = next < groups * stretches ? cut(link(next, 0) * link(next, 1)) : 1;
  }
}

void descend_chain(const Chain& chain, const Matrix& gradients, float x, const Vector& steps, Matrix& weights) {
  LATERAL_KERNEL(descend_chain_units)(chain, gradients, x, steps, weights);
}

void descend_chain(const Chain& chain, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                   Matrix& weights) {
  LATERAL_KERNEL(descend_chain_all)(chain, gradients, rows, steps, weights);
}

void descend_from(int source, const float* shares, std::span<const int> blocks, const Matrix& gradients,
                  std::span<const int> rows, const Vector& steps, Matrix& weights) {
  LATERAL_KERNEL(descend_from_all)(source, shares, blocks, gradients, rows, steps, weights);
}

void descend_alone(const Matrix& gradients, std::span<const int> rows, const Vector& steps, Matrix& weights) {
  LATERAL_KERNEL(descend_alone_all)(gradients, rows, steps, weights);
}

}  // namespace lateral::experts
#endif
