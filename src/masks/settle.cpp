#include "masks/settle.hpp"

#include <algorithm>

#include "masks/limits.hpp"

#define HWY_TARGET_INCLUDE "masks/settle.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::masks::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;
using numerics::block;

HWY_INLINE Lanes activate(const Settling& settling, Lanes u) {
  const Lanes argument = all(settling.gain) * u;
  switch (settling.activation) {
    case Activation::tanh: return tanh(argument);
    case Activation::logistic: return logistic(argument);
    case Activation::relu: return greater(argument, all(0));
  }
  return argument;
}

/// One block of Vy, added to `even`. Even and odd senders are summed apart, which halves the chain of additions that
/// each step waits on.
HWY_INLINE PartialSums add_lateral_input(PartialSums even, const float* weights, int stride, int units,
                                         const float* output) {
  PartialSums odd;
  odd.fill(all(0));
  int sender = 0;
  for (; sender + 1 < units; sender += 2, weights += 2 * stride) {
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      even[part] += all(output[sender]) * load(weights + part * lanes);
      odd[part] += all(output[sender + 1]) * load(weights + stride + part * lanes);
    }
  }
#pragma GCC unroll 16
  for (int part = 0; part < vectors_in_block; ++part) {
    if (sender < units) even[part] += all(output[sender]) * load(weights + part * lanes);
    even[part] += odd[part];
  }
  return even;
}

struct Moment {
  alignas(64) std::array<float, most_units> state;
  alignas(64) std::array<float, most_units> output;
};

/// Takes one Euler step, and says whether `now` was already at rest.
template <Dynamics Kind>
HWY_INLINE bool relax(const numerics::Matrix& lateral, const float* drive, const Settling& settling, const Moment& now,
                      Moment& next) {
  const int units = lateral.rows();
  auto at_rest = hn::FirstN(tag, lanes);
  for (int first = 0; first < units; first += block) {
    PartialSums input;
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      const int at = first + part * lanes;
      input[part] = Kind == Dynamics::rate ? load(drive + at) : load(drive + at) - load(&now.state[at]);
    }
    input = add_lateral_input(input, lateral.data() + first, lateral.stride(), units, now.output.data());
#pragma GCC unroll 16
    for (int part = 0; part < vectors_in_block; ++part) {
      const int at = first + part * lanes;
      const Lanes u = load(&now.state[at]);
      Lanes speed = input[part];
      if constexpr (Kind == Dynamics::rate) {
        const Lanes target = logistic(all(settling.gain) * input[part]);
        speed = hn::IfThenElseZero(hn::FirstN(tag, std::max(units - at, 0)), target - u);
      }
      at_rest = hn::And(at_rest, hn::Abs(speed) < all(settling.tolerance));
      const Lanes moved = u + all(settling.dt) * speed;
      store(moved, &next.state[at]);
      store(Kind == Dynamics::rate ? moved : activate(settling, moved), &next.output[at]);
    }
  }
  return hn::AllTrue(tag, at_rest);
}

template <Dynamics Kind>
HWY_INLINE bool settle_by(const numerics::Matrix& lateral, const float* drive, const Settling settling, float* state,
                          float* output) {
  std::array<Moment, 2> moments;
  Moment* now = moments.data();
  Moment* next = now + 1;
  const int stride = lateral.stride();
  for (int at = 0; at < stride; at += lanes) {
    const Lanes u = load(state + at);
    store(u, &now->state[at]);
    store(Kind == Dynamics::rate ? u : activate(settling, u), &now->output[at]);
  }
  int taken = 0;
  for (; taken < settling.iterations && !relax<Kind>(lateral, drive, settling, *now, *next); ++taken) {
    std::swap(now, next);
  }
  for (int at = 0; at < stride; at += lanes) {
    store(load(&now->state[at]), state + at);
    // The logistic function of the padding is not zero.
    store(hn::IfThenElseZero(hn::FirstN(tag, std::max(lateral.rows() - at, 0)), load(&now->output[at])), output + at);
  }
  return taken < settling.iterations;
}

bool settle(const numerics::Matrix& lateral, const float* drive, const Settling& settling, float* state,
            float* output) {
  return settling.dynamics == Dynamics::rate ? settle_by<Dynamics::rate>(lateral, drive, settling, state, output)
                                             : settle_by<Dynamics::potential>(lateral, drive, settling, state, output);
}

HWY_INLINE Lanes unit_slope(Activation activation, Lanes y) {
  switch (activation) {
    case Activation::tanh: return all(1) - y * y;
    case Activation::logistic: return y * (all(1) - y);
    case Activation::relu: return hn::IfThenElseZero(y > all(0), all(1));
  }
  return y;
}

void find_slope(const Settling& settling, const float* output, float* slope, int units) {
  for (int at = 0; at < units; at += lanes) {
    const Lanes value = all(settling.gain) * unit_slope(settling.activation, load(output + at));
    store(hn::IfThenElseZero(hn::FirstN(tag, units - at), value), slope + at);
  }
}

}  // namespace lateral::masks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::masks {

bool settle(const numerics::Matrix& lateral, const numerics::Vector& drive, const Settling& settling,
            numerics::Vector& state, numerics::Vector& output) {
  return LATERAL_KERNEL(settle)(lateral, drive.data(), settling, state.data(), output.data());
}

void find_slope(const Settling& settling, const numerics::Vector& output, numerics::Vector& slope) {
  LATERAL_KERNEL(find_slope)(settling, output.data(), slope.data(), output.size());
}

}  // namespace lateral::masks
#endif
