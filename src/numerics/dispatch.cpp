#include "numerics/dispatch.hpp"

#include <hwy/targets.h>

#include <cstdlib>

namespace lateral::numerics {

std::string_view choose_instructions() {
#ifdef HWY_COMPILE_ONLY_STATIC
  return hwy::TargetName(HWY_STATIC_TARGET);
#else
  static const auto target = [] {
    const char* const wish = std::getenv("LATERAL_SIMD");
    const bool baseline = wish != nullptr && std::string_view(wish) == "baseline";
    const auto usable = baseline ? HWY_STATIC_TARGET : hwy::SupportedTargets() & HWY_TARGETS;
    hwy::GetChosenTarget().Update(usable);
    return usable & -usable;  // Highway gives better targets lower bits.
  }();
  return hwy::TargetName(target);
#endif
}

}  // namespace lateral::numerics
