// The vector vocabulary of every kernel. Highway includes this once for each instruction set, hence the toggling guard.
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

using Tag = hn::CappedTag<float, block>;
using Lanes = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr int lanes = hn::MaxLanes(tag);
inline constexpr int vectors_in_block = block / lanes;

HWY_INLINE Lanes all(float value) {
  return hn::Set(tag, value);
}
HWY_INLINE Lanes load(const float* from) {
  return hn::LoadU(tag, from);
}
HWY_INLINE void store(Lanes values, float* to) {
  hn::StoreU(values, tag, to);
}

// Processors disagree on the minimum of NaNs and of signed zeros, so the choice is spelt out: on a tie or a NaN, `a`.
#if HWY_TARGET == HWY_WASM
// WebAssembly has just these as single instructions, but the compiler does not find them.
HWY_INLINE Lanes lesser(Lanes a, Lanes b) {
  return Lanes{wasm_f32x4_pmin(a.raw, b.raw)};
}
HWY_INLINE Lanes greater(Lanes a, Lanes b) {
  return Lanes{wasm_f32x4_pmax(a.raw, b.raw)};
}
#else
HWY_INLINE Lanes lesser(Lanes a, Lanes b) {
  return hn::IfThenElse(b < a, b, a);
}
HWY_INLINE Lanes greater(Lanes a, Lanes b) {
  return hn::IfThenElse(a < b, b, a);
}
#endif

/// As `all`, but hidden from the compiler. V8 rebuilds a known vector at every use, and keeps this one at hand.
HWY_INLINE Lanes held(float value) {
#if HWY_TARGET == HWY_WASM
  const volatile float hidden = value;
  return all(hidden);
#else
  return all(value);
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

/// The one order of summation: the upper 8 partial sums are added to the lower 8, then 4 to 4, 2 to 2 and 1 to 1.
HWY_INLINE float fold(PartialSums sums) {
  for (int half = vectors_in_block / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) sums[i] = sums[i] + sums[i + half];
  }
  return fold_halves(sums[0]);
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
