// The elementary functions of portable.hpp, for use inside kernels. They use only + − × ÷, comparisons and exact bit
// operations, so they give the same bits on every processor. portable.hpp states their accuracy.
#if defined(LATERAL_NUMERICS_PORTABLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LATERAL_NUMERICS_PORTABLE_INL
#undef LATERAL_NUMERICS_PORTABLE_INL
#else
#define LATERAL_NUMERICS_PORTABLE_INL
#endif

#include <limits>
#include <numbers>

#include "numerics/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::numerics::HWY_NAMESPACE {

inline constexpr hn::RebindToSigned<Tag> integer_tag;
inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

// Adding 1.5 × 2²³ rounds a small float to a whole number, and leaves that number in the low bits.
inline constexpr float rounding_offset = 12582912.0F;

// ln 2 is split into two parts. The first has so few digits that its whole multiples are exact.
inline constexpr float ln2_head = 0.693359375F;
inline constexpr auto ln2_tail = static_cast<float>(std::numbers::ln2 - ln2_head);

/// c₀ + c₁x + c₂x² + …, by Horner's rule.
template <typename... Higher>
HWY_INLINE Lanes polynomial([[maybe_unused]] Lanes x, float constant, Higher... higher) {
  if constexpr (sizeof...(higher) == 0) {
    return broadcast(constant);
  } else {
    return broadcast(constant) + x * polynomial(x, higher...);
  }
}

/// Approximates tanh by the minimax rational function of degrees 7 and 6 on [−7, 7]. The numerator and denominator are
/// written as products, whose factors the processor can compute in parallel. An inner loop should construct one Tanh
/// beforehand, and pass `opaque_broadcast` as the argument `broadcast`.
class Tanh {
 public:
  HWY_INLINE explicit Tanh(Lanes (*broadcast)(float))
      : low_(broadcast(-7)),
        high_(broadcast(7)),
        scale_(broadcast(36.040554F)),
        numerator_{broadcast(9.912424F), broadcast(49.03824F), broadcast(515.11597F)},
        denominator_{broadcast(2.4677489F), broadcast(23.218672F), broadcast(121.25229F)} {}

  HWY_INLINE Lanes operator()(Lanes argument) const {
    const Lanes x = lane_max(lane_min(argument, high_), low_);
    const Lanes s = x * x;
    return product(x, s, numerator_) / product(scale_, s, denominator_);
  }

 private:
  using Terms = std::array<Lanes, 3>;

  static HWY_INLINE Lanes product(Lanes factor, Lanes s, const Terms& c) {
    return (factor * (s + c[0])) * ((s + c[1]) * (s + c[2]));
  }

  Lanes low_;
  Lanes high_;
  Lanes scale_;
  Terms numerator_;
  Terms denominator_;
};

HWY_INLINE Lanes tanh(Lanes x) {
  return Tanh(broadcast)(x);
}

HWY_INLINE Lanes logistic(Lanes x) {
  return broadcast(0.5F) + broadcast(0.5F) * tanh(broadcast(0.5F) * x);
}

/// eˣ = 2ⁿeʳ, with eʳ from its series.
HWY_INLINE Lanes exp(Lanes argument) {
  const Lanes x = lane_max(lane_min(argument, broadcast(88)), broadcast(-87));
  const Lanes rounded = x * broadcast(std::numbers::log2e_v<float>) + broadcast(rounding_offset);
  const Lanes n = rounded - broadcast(rounding_offset);
  const Lanes r = x - n * broadcast(ln2_head) - n * broadcast(ln2_tail);
  const Lanes power = hn::BitCast(tag, hn::ShiftLeft<23>(hn::BitCast(integer_tag, rounded + broadcast(127))));
  const Lanes result = power * polynomial(r, 1, 1, 1.0F / 2, 1.0F / 6, 1.0F / 24, 1.0F / 120, 1.0F / 720, 1.0F / 5040);
  return hn::IfThenElse(argument > broadcast(88), broadcast(infinity),
                        hn::IfThenZeroElse(argument < broadcast(-87), result));
}

/// ln x = n ln 2 + 2 atanh((m − 1)/(m + 1)), where x = 2ⁿm and m is near 1.
HWY_INLINE Lanes log(Lanes x) {
  const auto subnormal = x < broadcast(std::numeric_limits<float>::min());
  const auto bits = hn::BitCast(integer_tag, hn::IfThenElse(subnormal, x * broadcast(0x1p24F), x));
  const auto exponent =
      hn::ShiftRight<23>(bits - hn::BitCast(integer_tag, broadcast(std::numbers::sqrt2_v<float> / 2)));
  const Lanes m = hn::BitCast(tag, bits - hn::ShiftLeft<23>(exponent));
  const Lanes n = hn::ConvertTo(tag, exponent) - hn::IfThenElseZero(subnormal, broadcast(24));
  const Lanes t = (m - broadcast(1)) / (m + broadcast(1));
  const Lanes series = t * polynomial(t * t, 2, 2.0F / 3, 2.0F / 5, 2.0F / 7, 2.0F / 9);
  const Lanes result =
      hn::IfThenElse(x == broadcast(infinity), x, series + n * broadcast(ln2_tail) + n * broadcast(ln2_head));
  return hn::IfThenElse(x > broadcast(0), result,
                        hn::IfThenElse(x == broadcast(0), broadcast(-infinity), broadcast(not_a_number)));
}

/// Returns sin(x + half_turns × π), from the Taylor series about the nearest zero.
HWY_INLINE Lanes shifted_sine(Lanes x, float half_turns) {
  constexpr float pi_head = 3.140625F;
  constexpr float pi_middle = 0x1.fcp-11F;
  constexpr auto pi_tail = static_cast<float>(std::numbers::pi - pi_head - pi_middle);
  const Lanes rounded =
      x * broadcast(std::numbers::inv_pi_v<float>) + broadcast(half_turns) + broadcast(rounding_offset);
  const Lanes k = rounded - broadcast(rounding_offset) - broadcast(half_turns);
  const Lanes r = x - k * broadcast(pi_head) - k * broadcast(pi_middle) - k * broadcast(pi_tail);
  const Lanes series = r * polynomial(r * r, 1, -1.0F / 6, 1.0F / 120, -1.0F / 5040, 1.0F / 362880, -1.0F / 39916800);
  const Lanes sign = hn::BitCast(tag, hn::ShiftLeft<31>(hn::BitCast(integer_tag, rounded)));
  return hn::IfThenElse(hn::Abs(x) <= broadcast(1e4F), hn::Xor(series, sign), broadcast(not_a_number));
}

HWY_INLINE Lanes sin(Lanes x) {
  return shifted_sine(x, 0);
}

HWY_INLINE Lanes cos(Lanes x) {
  return shifted_sine(x, 0.5F);
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
