#include "masks/rules/common.hpp"

namespace lateral::masks {

void settle(const Network& net, const SettlingOptions& settling, Pass& pass) {
  if (pass.trace == nullptr) {
    pass.settled = settle(net.lateral, pass.drive, settling, pass.state, pass.output);
    return;
  }
  // To record every state, take one Euler step at a time.
  SettlingOptions one_step = settling;
  one_step.iterations = 1;
  pass.trace->push_back(pass.state);
  for (int iteration = 0; iteration < settling.iterations; ++iteration) {
    pass.settled = settle(net.lateral, pass.drive, one_step, pass.state, pass.output);
    if (pass.settled) return;
    pass.trace->push_back(pass.state);
  }
}

void reconstruct(const Network& net, const Vector& code, Pass& pass) {
  residual(pass.input, code, net.masks, pass.error);
  pass.code = code;
}

void respond_linearly(const Network& net, Pass& pass) {
  project(net.masks, pass.input, pass.output);
  pass.state = pass.output;
  reconstruct(net, pass.output, pass);
}

void learn_lateral(Network& net, const NetworkOptions& options, float rate, ConstRow to, ConstRow from) {
  if (options.lateral != LateralMode::learned) return;
  add_outer(net.lateral, rate, {from, to});
  for (int unit = 0; unit < net.units(); ++unit) net.lateral[unit, unit] = 0 - options.self_inhibition;
}

}  // namespace lateral::masks
