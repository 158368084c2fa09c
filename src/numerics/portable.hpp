#pragma once

#include <span>

/// Elementary functions that give the same bits on every machine, which the standard library's do not. Kernels include
/// portable-inl.hpp instead.
namespace lateral::numerics::portable {

enum class Function { tanh, exp, log, sin, cos };

float apply(Function function, float x);

/// Applies the function to every value in place. This gives the same bits as one call for each value, and is much
/// faster.
void apply(Function function, std::span<float> values);

/// The absolute error is below 1.5e-6, and the result never leaves [−1, 1].
inline float tanh(float x) {
  return apply(Function::tanh, x);
}

/// The relative error is below 2e-7. The result is 0 for x < −87, so it is never subnormal, and infinite for x > 88.
inline float exp(float x) {
  return apply(Function::exp, x);
}

/// The relative error is below 3e-7.
inline float log(float x) {
  return apply(Function::log, x);
}

/// The absolute error is below 3e-7. Beyond ±10,000 a float is too coarse to give the phase, and the result is NaN.
inline float sin(float x) {
  return apply(Function::sin, x);
}

/// The accuracy and the range are those of sin.
inline float cos(float x) {
  return apply(Function::cos, x);
}

}  // namespace lateral::numerics::portable
