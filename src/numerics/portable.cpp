#include "numerics/portable.hpp"

#define HWY_TARGET_INCLUDE "numerics/portable.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::numerics::HWY_NAMESPACE {

HWY_INLINE Lanes evaluate(portable::Function function, Lanes x) {
  switch (function) {
    case portable::Function::tanh: return tanh(x);
    case portable::Function::exp: return exp(x);
    case portable::Function::log: return log(x);
    case portable::Function::sin: return sin(x);
    case portable::Function::cos: return cos(x);
  }
  return x;
}

float apply_to_one(portable::Function function, float x) {
  return hn::GetLane(evaluate(function, broadcast(x)));
}

void apply_to_each(portable::Function function, std::span<float> values) {
  for (; values.size() >= lanes; values = values.subspan(lanes)) {
    store(evaluate(function, load(values.data())), values.data());
  }
  if (values.empty()) return;
  hn::StoreN(evaluate(function, hn::LoadN(tag, values.data(), values.size())), tag, values.data(), values.size());
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::numerics {

float portable::apply(Function function, float x) {
  return HWY_STATIC_DISPATCH(apply_to_one)(function, x);
}

void portable::apply(Function function, std::span<float> values) {
  LATERAL_KERNEL(apply_to_each)(function, values);
}

}  // namespace lateral::numerics
#endif
