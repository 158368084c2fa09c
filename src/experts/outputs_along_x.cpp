// tanh(wx + b) = 1 − 2/(1 + E), where E = exp(2(wx + b)). From one evenly spaced x to the next, E changes by a constant
// factor, so it costs a multiplication instead of a tanh.

#include "experts/outputs_along_x.hpp"

#include "experts/grid.hpp"

#define HWY_TARGET_INCLUDE "experts/outputs_along_x.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// The largest |wx + b| for which the product of two units' 1 + E is safely within the range of a float.
inline constexpr float max_weighted_sum = 18;

/// One hidden unit of several networks. Its part of the output is v − 2v/(1 + E). A default unit adds nothing.
struct HiddenUnit {
  Lanes v;
  Lanes power;   ///< E at the present x.
  Lanes factor;  ///< E at the next x over E at this one.
  bool in_range = true;

  HWY_INLINE HiddenUnit() : v(broadcast(0)), power(v), factor(v) {}

  HWY_INLINE HiddenUnit(const NetworkShape& shape, const Matrix& weights, int unit, int at) {
    const Lanes w = load(weights.row(shape.input_weight_row(unit, 0)).data() + at);
    const Lanes b = load(weights.row(shape.bias_row(unit)).data() + at);
    v = load(weights.row(shape.output_weight_row(unit, 0)).data() + at);
    power = exp(broadcast(2) * (b - broadcast(domain_limit) * w));
    factor = exp(broadcast(4 * domain_limit / (x_count - 1)) * w);
    in_range = hn::AllTrue(tag, hn::Abs(b) + broadcast(domain_limit) * hn::Abs(w) <= broadcast(max_weighted_sum));
  }
};

/// Adds two units' outputs at every x to the sums. Division is slow, so the two fractions get a common denominator.
HWY_INLINE void add_pair(HiddenUnit first, HiddenUnit second, float* sum, std::ptrdiff_t stride) {
  const Lanes one = opaque_broadcast(1);
  const Lanes v_sum = first.v + second.v;
  const Lanes first_2v = first.v + first.v;
  const Lanes second_2v = second.v + second.v;
  HWY_UNROLL(1)
  for (int row = 0; row < x_count; ++row, sum += stride) {
    const Lanes a = one + first.power;
    const Lanes b = one + second.power;
    store(load(sum) + (v_sum - (first_2v * b + second_2v * a) / (a * b)), sum);
    first.power = first.power * first.factor;
    second.power = second.power * second.factor;
  }
}

/// Adds every unit's output to the sums. Returns false, with the sums unfinished, if a weight is too large.
bool add_along_x(const NetworkShape& shape, const Matrix& weights, Matrix& sums) {
  for (int at = 0; at < weights.columns(); at += lanes) {
    for (int unit = 0; unit < shape.hidden; unit += 2) {
      const HiddenUnit first(shape, weights, unit, at);
      const HiddenUnit second = unit + 1 < shape.hidden ? HiddenUnit(shape, weights, unit + 1, at) : HiddenUnit();
      if (!first.in_range || !second.in_range) return false;
      add_pair(first, second, sums.data() + at, sums.stride());
    }
  }
  return true;
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

Matrix outputs_along_x(const NetworkShape& shape, const Matrix& weights) {
  Matrix sums(x_count, weights.columns());
  if (LATERAL_KERNEL(add_along_x)(shape, weights, sums)) return sums;
  return network_outputs(shape, weights, repeat_column(even_points(1, x_count).row(0), weights.columns()));
}

}  // namespace lateral::experts
#endif
