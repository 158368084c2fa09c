#pragma once

#include <string_view>

namespace lateral::numerics {

/// Picks the widest SIMD instructions that this processor has, or the narrowest if LATERAL_SIMD=baseline, and names
/// them. Every choice gives the same bits.
std::string_view choose_instructions();

}  // namespace lateral::numerics

/// The chosen build of a kernel, in a file that Highway compiles once for each instruction set.
#ifdef HWY_COMPILE_ONLY_STATIC
#define LATERAL_KERNEL(name) HWY_STATIC_DISPATCH(name)
#else
#define LATERAL_KERNEL(name)                      \
  ([] {                                           \
    static const auto chosen = [] {               \
      ::lateral::numerics::choose_instructions(); \
      HWY_EXPORT_T(builds, name);                 \
      return HWY_DYNAMIC_POINTER_T(builds);       \
    }();                                          \
    return chosen;                                \
  }())
#endif
