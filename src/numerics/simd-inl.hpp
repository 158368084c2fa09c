// The SIMD types and helpers that every kernel uses. Highway includes this file once for each instruction set, so the
// include guard toggles instead of staying defined.
#if defined(LATERAL_NUMERICS_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LATERAL_NUMERICS_SIMD_INL
#undef LATERAL_NUMERICS_SIMD_INL
#else
#define LATERAL_NUMERICS_SIMD_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "numerics/dispatch.hpp"
#include "numerics/matrix.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, block_size>;
/// One SIMD vector of `lanes` floats.
using Lanes = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr int lanes = hn::MaxLanes(tag);
inline constexpr int vectors_in_block = block_size / lanes;

/// Returns a vector with `value` in every lane.
HWY_INLINE Lanes broadcast(float value) {
  return hn::Set(tag, value);
}
HWY_INLINE Lanes load(const float* from) {
  return hn::LoadU(tag, from);
}
HWY_INLINE void store(Lanes values, float* to) {
  hn::StoreU(values, tag, to);
}

// The minimum and maximum of each pair of lanes. Processors disagree about NaNs and signed zeros, so these functions
// fix the result: it is `a` on a tie or a NaN.
#if HWY_TARGET == HWY_WASM
// WebAssembly has single instructions with exactly this meaning, but the compiler does not select them by itself.
HWY_INLINE Lanes lane_min(Lanes a, Lanes b) {
  return Lanes{wasm_f32x4_pmin(a.raw, b.raw)};
}
HWY_INLINE Lanes lane_max(Lanes a, Lanes b) {
  return Lanes{wasm_f32x4_pmax(a.raw, b.raw)};
}
#elif HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128 && HWY_TARGET != HWY_SCALAR
// The x86 instructions return their second operand on a tie or a NaN. GCC does not select them by itself.
HWY_INLINE Lanes lane_min(Lanes a, Lanes b) {
  return hn::Min(b, a);
}
HWY_INLINE Lanes lane_max(Lanes a, Lanes b) {
  return hn::Max(b, a);
}
#else
HWY_INLINE Lanes lane_min(Lanes a, Lanes b) {
  return hn::IfThenElse(b < a, b, a);
}
HWY_INLINE Lanes lane_max(Lanes a, Lanes b) {
  return hn::IfThenElse(a < b, b, a);
}
#endif

/// Like `broadcast`, but the compiler cannot see the value. The V8 engine rebuilds a constant vector at every use,
/// whereas it keeps this vector in a register.
HWY_INLINE Lanes opaque_broadcast(float value) {
#if HWY_TARGET == HWY_WASM
  const volatile float hidden = value;
  return broadcast(hidden);
#else
  return broadcast(value);
#endif
}

/// A sum kept as 16 partial sums, whatever the vector width: term i belongs to partial sum i mod 16.
using PartialSums = std::array<Lanes, vectors_in_block>;

template <typename Vector>
HWY_INLINE float fold_halves(Vector sums) {
  const hn::DFromV<Vector> whole;
  if constexpr (hn::MaxLanes(whole) == 1) {
    return hn::GetLane(sums);
  } else {
    const hn::Half<decltype(whole)> half;
    return fold_halves(hn::LowerHalf(half, sums) + hn::UpperHalf(half, sums));
  }
}

/// Adds up the partial sums in a fixed order: the upper 8 are added to the lower 8, then 4 to 4, 2 to 2 and 1 to 1.
HWY_INLINE float sum_partial_sums(PartialSums sums) {
  for (int half = vectors_in_block / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) sums[i] = sums[i] + sums[i + half];
  }
  return fold_halves(sums[0]);
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
