#pragma once

#include <span>

/// Elementary functions that give the same bits everywhere, which no libm promises.
/// Kernels include portable-inl.hpp instead.
namespace lateral::numerics::portable {

enum class Function { tanh, exp, log, sin, cos };

float apply(Function function, float x);

/// Replaces every value: the same bits as one at a time, and much faster.
void apply(Function function, std::span<float> values);

/// Within 1.5e-6. It never leaves [−1, 1].
inline float tanh(float x) {
  return apply(Function::tanh, x);
}

/// Within 2e-7 of the value. Below −87 it is 0, so it is never subnormal; above 88 it is infinite.
inline float exp(float x) {
  return apply(Function::exp, x);
}

/// Within 3e-7 of the value.
inline float log(float x) {
  return apply(Function::log, x);
}

/// Within 3e-7. Beyond ±10,000 a float holds too little of the phase, and the result is NaN.
inline float sin(float x) {
  return apply(Function::sin, x);
}

/// As accurate as sin.
inline float cos(float x) {
  return apply(Function::cos, x);
}

}  // namespace lateral::numerics::portable
