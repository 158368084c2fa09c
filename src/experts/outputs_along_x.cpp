// tanh(wx + b) = 1 − 2/(1 + E), where E = exp(2(wx + b)). From one evenly spaced x to the next, E changes by a constant
// factor, so it costs a multiplication instead of a tanh.

#include "experts/sweep.hpp"

#include "experts/grid.hpp"

#define HWY_TARGET_INCLUDE "experts/sweep.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// The largest |wx + b| for which the product of two units' 1 + E is a float, with room to spare.
inline constexpr float largest_drive = 18;

/// A hidden unit of several networks, which answers v − 2v/(1 + E). By default it is silent.
struct Unit {
  Lanes v;
  Lanes power;   ///< E at the present x.
  Lanes factor;  ///< E at the next x over E at this one.
  bool in_range = true;

  HWY_INLINE Unit() : v(all(0)), power(v), factor(v) {}

  HWY_INLINE Unit(const Shape& shape, const Matrix& weights, int unit, int at) {
    const Lanes w = load(weights.row(shape.incoming(unit, 0)).data() + at);
    const Lanes b = load(weights.row(shape.bias(unit)).data() + at);
    v = load(weights.row(shape.outgoing(unit, 0)).data() + at);
    power = exp(all(2) * (b - all(edge) * w));
    factor = exp(all(4 * edge / (x_count - 1)) * w);
    in_range = hn::AllTrue(tag, hn::Abs(b) + all(edge) * hn::Abs(w) <= all(largest_drive));
  }
};

/// Division is the slow part, so two units' fractions are brought to one denominator.
HWY_INLINE void add_pair(Unit first, Unit second, float* sum, std::ptrdiff_t stride) {
  const Lanes one = held(1);
  const Lanes most = first.v + second.v;
  const Lanes first_range = first.v + first.v;
  const Lanes second_range = second.v + second.v;
  HWY_UNROLL(1)
  for (int row = 0; row < x_count; ++row, sum += stride) {
    const Lanes a = one + first.power;
    const Lanes b = one + second.power;
    store(load(sum) + (most - (first_range * b + second_range * a) / (a * b)), sum);
    first.power = first.power * first.factor;
    second.power = second.power * second.factor;
  }
}

/// False, with the sums unfinished, if a weight is too large.
bool add_along_x(const Shape& shape, const Matrix& weights, Matrix& sums) {
  for (int at = 0; at < weights.columns(); at += lanes) {
    for (int unit = 0; unit < shape.hidden; unit += 2) {
      const Unit first(shape, weights, unit, at);
      const Unit second = unit + 1 < shape.hidden ? Unit(shape, weights, unit + 1, at) : Unit();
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

Matrix respond_along_x(const Shape& shape, const Matrix& weights) {
  Matrix sums(x_count, weights.columns());
  if (LATERAL_KERNEL(add_along_x)(shape, weights, sums)) return sums;
  return respond(shape, weights, repeat_column(lattice(1, x_count).row(0), weights.columns()));
}

}  // namespace lateral::experts
#endif
