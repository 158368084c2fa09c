#include "experts/learning/spreading.hpp"

#include "experts/parameters.hpp"

#define HWY_TARGET_INCLUDE "experts/learning/spreading.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

// A lane for each stretch on every processor, so the sums have one order.
using FourTag = hn::FixedTag<float, stretches>;
using Four = hn::Vec<FourTag>;
inline constexpr FourTag four;
inline constexpr int links_in_group = 3 * stretches;

HWY_INLINE Four load_four(const float* from) {
  return hn::LoadU(four, from);
}

/// Runs both recursions down each stretch on its own, and then adds what enters from the other stretches.
/// Several rows go together, because one recursion alone would leave the processor waiting.
template <int count>
HWY_INLINE void descend_rows(const Chain& chain, const Matrix& gradients, const int* rows, const float* steps,
                             Matrix& weights) {
  const float* const links = chain.links.data();
  const int groups = static_cast<int>(chain.links.size()) / links_in_group;
  std::array<std::array<Four, count>, most_experts / stretches> inner;
  std::array<const float*, count> g;
  std::array<float*, count> w;
  std::array<Four, count> left;
  std::array<Four, count> right;
  for (int r = 0; r < count; ++r) {
    g[r] = gradients.row(rows[r]).data();
    w[r] = weights.row(rows[r]).data();
    left[r] = right[r] = hn::Zero(four);
  }
  for (int m = groups - 1; m >= 0; --m) {
    const Four factor = load_four(links + m * links_in_group);
    HWY_UNROLL(4)
    for (int r = 0; r < count; ++r) {
      inner[m][r] = right[r];
      right[r] = factor * (load_four(g[r] + m * stretches) + right[r]);
    }
  }
  for (int m = 0; m < groups; ++m) {
    const Four factor = load_four(links + m * links_in_group);
    HWY_UNROLL(4)
    for (int r = 0; r < count; ++r) {
      left[r] = load_four(g[r] + m * stretches) + factor * left[r];
      inner[m][r] = inner[m][r] + left[r];
    }
  }
  const Four through = load_four(links + (groups - 1) * links_in_group + stretches);
  HWY_UNROLL(4)
  for (int r = 0; r < count; ++r) {
    Four from_left = hn::ShiftLeftLanes<1>(four, left[r]);
    Four from_right = hn::ShiftRightLanes<1>(four, right[r]);
    for (int hop = 2; hop < stretches; ++hop) {
      from_left = hn::ShiftLeftLanes<1>(four, left[r] + through * from_left);
      from_right = hn::ShiftRightLanes<1>(four, right[r] + through * from_right);
    }
    left[r] = from_left;
    right[r] = from_right;
  }
  for (int m = 0; m < groups; ++m) {
    const Four left_reach = load_four(links + m * links_in_group + stretches);
    const Four right_reach = load_four(links + m * links_in_group + 2 * stretches);
    const Four step = load_four(steps + m * stretches);
    HWY_UNROLL(4)
    for (int r = 0; r < count; ++r) {
      const Four shared = inner[m][r] + left_reach * left[r] + right_reach * right[r];
      hn::StoreU(load_four(w[r] + m * stretches) - step * shared, four, w[r] + m * stretches);
    }
  }
}

void descend_chain_all(const Chain& chain, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                       Matrix& weights) {
  constexpr int together = 3;
  for (; rows.size() >= together; rows = rows.subspan(together)) {
    descend_rows<together>(chain, gradients, rows.data(), steps.data(), weights);
  }
  for (const int& row : rows) descend_rows<1>(chain, gradients, &row, steps.data(), weights);
}

void descend_from_all(int source, const float* shares, std::span<const int> blocks, const Matrix& gradients,
                      std::span<const int> rows, const Vector& steps, Matrix& weights) {
  const std::ptrdiff_t stride = weights.stride();
  const float* const g = gradients.data() + source;
  const float* const sizes = steps.data();
  float* const w = weights.data();
  for (const int first : blocks) {
    for (int at = first; at < first + numerics::block; at += lanes) {
      const Lanes step = load(sizes + at) * load(shares + at);
      for (const int row : rows)
        store(load(w + row * stride + at) - step * all(g[row * stride]), w + row * stride + at);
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

void measure_all(const Matrix& codes, std::span<const float> point, Vector& squares) {
  for (int at = 0; at < codes.columns(); at += lanes) {
    Lanes sum = all(0);
    for (int row = 0; row < codes.rows(); ++row) {
      const Lanes gap = load(codes.row(row).data() + at) - all(point[row]);
      sum = sum + gap * gap;
    }
    store(sum, squares.data() + at);
  }
}

int least_of_all(const Vector& values) {
  const int count = values.size();
  Lanes lowest = all(infinity);
  for (int at = 0; at < count; at += lanes) {
    lowest = lesser(lowest, hn::IfThenElse(hn::FirstN(tag, count - at), load(values.data() + at), lowest));
  }
  // No NaN gets this far, and a zero's sign makes no difference to the search, so every processor agrees.
  lowest = hn::MinOfLanes(tag, lowest);
  for (int at = 0; at < count; at += lanes) {
    const auto found = static_cast<int>(hn::FindFirstTrue(tag, load(values.data() + at) == lowest));
    if (found >= 0 && at + found < count) return at + found;
  }
  return 0;
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

Chain::Chain(std::span<const float> factors) {
  const int experts = static_cast<int>(factors.size()) + 1;
  const int groups = (experts + stretches - 1) / stretches;
  links.resize(static_cast<std::size_t>(groups) * 3 * stretches);
  const auto link = [&](int column, int kind) -> float& {
    return links[(column / stretches * 3 + kind) * stretches + column % stretches];
  };
  const auto cut = [](float share) { return share < least_share ? 0 : share; };
  // The gap at the end of a short stretch passes everything on.
  for (int column = experts; column < groups * stretches; ++column) link(column, 0) = 1;
  const std::vector<int> columns = grid_columns(experts);
  for (int rank = 1; rank < experts; ++rank) link(columns[rank], 0) = cut(factors[rank - 1]);
  for (int stretch = 0; stretch < stretches; ++stretch) {
    float from_left = 1;
    float from_right = 1;
    for (int m = 0; m < groups; ++m) {
      const int ahead = m * stretches + stretch;
      const int back = (groups - 1 - m) * stretches + stretch;
      from_left = cut(from_left * link(ahead, 0));
      link(ahead, 1) = from_left;
      link(back, 2) = from_right;
      from_right = cut(from_right * link(back, 0));
    }
  }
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

void measure_distances(const Matrix& codes, std::span<const float> point, Vector& squares) {
  LATERAL_KERNEL(measure_all)(codes, point, squares);
}

int least(const Vector& values) {
  return LATERAL_KERNEL(least_of_all)(values);
}

}  // namespace lateral::experts
#endif
