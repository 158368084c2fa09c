#include "numerics/dispatch.hpp"

#include <hwy/targets.h>

#include <cstdint>
#include <cstdlib>

namespace lateral::numerics {

#ifdef HWY_COMPILE_ONLY_STATIC

std::string_view choose_instructions() {
  return hwy::TargetName(HWY_STATIC_TARGET);
}

#else

namespace {

/// The instruction sets that both the processor and LATERAL_SIMD allow. Highway gives each set one bit, and a wider
/// set has a lower bit.
std::int64_t allowed_targets() {
  const char* const variable = std::getenv("LATERAL_SIMD");
  const std::string_view limit = variable != nullptr ? variable : "";
  if (limit == "baseline") return HWY_STATIC_TARGET;
  const std::int64_t supported = hwy::SupportedTargets() & HWY_TARGETS;
  constexpr std::int64_t wider_than_avx2 = HWY_AVX2 - 1;
  return limit == "avx2" ? (supported & ~wider_than_avx2) | HWY_STATIC_TARGET : supported;
}

}  // namespace

std::string_view choose_instructions() {
  static const std::int64_t widest = [] {
    const std::int64_t allowed = allowed_targets();
    hwy::GetChosenTarget().Update(allowed);
    return allowed & -allowed;  // This keeps only the lowest bit.
  }();
  return hwy::TargetName(widest);
}

#endif

}  // namespace lateral::numerics
