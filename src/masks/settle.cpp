#include "masks/settle.hpp"

#include <algorithm>

#include "masks/limits.hpp"

#define HWY_TARGET_INCLUDE "masks/settle.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::masks::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;
using numerics::block_size;

HWY_INLINE Lanes activate(const SettlingOptions& settling, Lanes u) {
  const Lanes argument = broadcast(settling.gain) * u;
  switch (settling.activation) {
    case Activation::tanh: return tanh(argument);
    case Activation::logistic: return logistic(argument);
    case Activation::relu: return lane_max(argument, broadcast(0));
  }
  return argument;
}

/// Returns `even` plus one block of Vy. Even and odd senders are summed separately, so that the processor can work on
/// two chains of additions at once.
HWY_INLINE PartialSums add_lateral_input(PartialSums even, const float* weights, int stride, int units,
                                         const float* output) {
  PartialSums odd;
  odd.fill(broadcast(0));
  int sender = 0;
  for (; sender + 1 < units; sender += 2, weights += 2 * stride) {
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      even[part] += broadcast(output[sender]) * load(weights + part * lanes);
      odd[part] += broadcast(output[sender + 1]) * load(weights + stride + part * lanes);
    }
  }
#pragma GCC unroll 16
  for (int part = 0; part < vectors_in_block; ++part) {
    if (sender < units) even[part] += broadcast(output[sender]) * load(weights + part * lanes);
    even[part] += odd[part];
  }
  return even;
}

/// The state and the output of every unit at one Euler step.
struct UnitValues {
  alignas(64) std::array<float, max_units> state;
  alignas(64) std::array<float, max_units> output;
};

/// Takes one Euler step from `now` to `next`. Returns true if `now` was already at rest.
template <Dynamics Kind>
HWY_INLINE bool euler_step(const numerics::Matrix& lateral, const float* drive, const SettlingOptions& settling,
                           const UnitValues& now, UnitValues& next) {
  const int units = lateral.rows();
  auto at_rest = hn::FirstN(tag, lanes);
  for (int first = 0; first < units; first += block_size) {
    PartialSums input;
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      const int unit = first + part * lanes;
      input[part] = Kind == Dynamics::firing_rate ? load(drive + unit) : load(drive + unit) - load(&now.state[unit]);
    }
    input = add_lateral_input(input, lateral.data() + first, lateral.stride(), units, now.output.data());
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      const int unit = first + part * lanes;
      const Lanes u = load(&now.state[unit]);
      Lanes derivative = input[part];
      if constexpr (Kind == Dynamics::firing_rate) {
        const Lanes target = logistic(broadcast(settling.gain) * input[part]);
        derivative = hn::IfThenElseZero(hn::FirstN(tag, std::max(units - unit, 0)), target - u);
      }
      at_rest = hn::And(at_rest, hn::Abs(derivative) < broadcast(settling.tolerance));
      const Lanes next_u = u + broadcast(settling.dt) * derivative;
      store(next_u, &next.state[unit]);
      store(Kind == Dynamics::firing_rate ? next_u : activate(settling, next_u), &next.output[unit]);
    }
  }
  return hn::AllTrue(tag, at_rest);
}

template <Dynamics Kind>
HWY_INLINE bool settle_with(const numerics::Matrix& lateral, const float* drive, const SettlingOptions settling,
                            float* state, float* output) {
  std::array<UnitValues, 2> buffers;
  UnitValues* now = buffers.data();
  UnitValues* next = now + 1;
  const int stride = lateral.stride();
  for (int unit = 0; unit < stride; unit += lanes) {
    const Lanes u = load(state + unit);
    store(u, &now->state[unit]);
    store(Kind == Dynamics::firing_rate ? u : activate(settling, u), &now->output[unit]);
  }
  int iteration = 0;
  for (; iteration < settling.iterations && !euler_step<Kind>(lateral, drive, settling, *now, *next); ++iteration) {
    std::swap(now, next);
  }
  for (int unit = 0; unit < stride; unit += lanes) {
    store(load(&now->state[unit]), state + unit);
    // The padding must be zeroed, because the logistic function of zero is not zero.
    store(hn::IfThenElseZero(hn::FirstN(tag, std::max(lateral.rows() - unit, 0)), load(&now->output[unit])),
          output + unit);
  }
  return iteration < settling.iterations;
}

bool settle(const numerics::Matrix& lateral, const float* drive, const SettlingOptions& settling, float* state,
            float* output) {
  return settling.dynamics == Dynamics::firing_rate
             ? settle_with<Dynamics::firing_rate>(lateral, drive, settling, state, output)
             : settle_with<Dynamics::potential>(lateral, drive, settling, state, output);
}

/// Returns f′(u) for a gain of 1, given y = f(u).
HWY_INLINE Lanes slope_without_gain(Activation activation, Lanes y) {
  switch (activation) {
    case Activation::tanh: return broadcast(1) - y * y;
    case Activation::logistic: return y * (broadcast(1) - y);
    case Activation::relu: return hn::IfThenElseZero(y > broadcast(0), broadcast(1));
  }
  return y;
}

void compute_slope(const SettlingOptions& settling, const float* output, float* slope, int units) {
  for (int unit = 0; unit < units; unit += lanes) {
    const Lanes value = broadcast(settling.gain) * slope_without_gain(settling.activation, load(output + unit));
    store(hn::IfThenElseZero(hn::FirstN(tag, units - unit), value), slope + unit);
  }
}

}  // namespace lateral::masks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::masks {

bool settle(const numerics::Matrix& lateral, const numerics::Vector& drive, const SettlingOptions& settling,
            numerics::Vector& state, numerics::Vector& output) {
  return LATERAL_KERNEL(settle)(lateral, drive.data(), settling, state.data(), output.data());
}

void compute_slope(const SettlingOptions& settling, const numerics::Vector& output, numerics::Vector& slope) {
  LATERAL_KERNEL(compute_slope)(settling, output.data(), slope.data(), output.size());
}

}  // namespace lateral::masks
#endif
