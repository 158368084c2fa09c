#pragma once

#include <string_view>

namespace lateral::numerics {

/// Chooses the widest SIMD instruction set that this processor has, and returns its name. The environment variable
/// LATERAL_SIMD limits the choice: `avx2` to 256-bit vectors, and `baseline` to the narrowest. Every choice gives the
/// same bits.
std::string_view choose_instructions();

}  // namespace lateral::numerics

/// Gives the version of a kernel that was compiled for the chosen instruction set. Use it in a file that Highway
/// compiles once for each instruction set.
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
