#include "masks/rules/steps.hpp"

namespace lateral::masks {

void settle(const Network& net, const Settling& settling, Pass& pass) {
  if (pass.trace == nullptr) {
    pass.settled = settle(net.lateral, pass.drive, settling, pass.state, pass.output);
    return;
  }
  Settling once = settling;
  once.iterations = 1;
  pass.trace->push_back(pass.state);
  for (int taken = 0; taken < settling.iterations; ++taken) {
    pass.settled = settle(net.lateral, pass.drive, once, pass.state, pass.output);
    if (pass.settled) return;
    pass.trace->push_back(pass.state);
  }
}

void reconstruct(const Network& net, const Vector& code, Pass& pass) {
  residual(pass.input, code, net.masks, pass.error);
  pass.code = code;
}

void respond_linearly(const Network& net, const Tuning& /*tuning*/, Pass& pass) {
  project(net.masks, pass.input, pass.output);
  pass.state = pass.output;
  reconstruct(net, pass.output, pass);
}

void respond_recurrently(const Network& net, const Tuning& tuning, Pass& pass) {
  project(net.masks, pass.input, pass.drive);
  pass.state = pass.drive;
  settle(net, tuning.settling, pass);
  reconstruct(net, tuning.scheme == Scheme::state ? pass.state : pass.output, pass);
}

void feed_back_output(const Network& /*net*/, const Tuning& /*tuning*/, Pass& pass) {
  pass.feedback = pass.output;
}

void learn_masks(Network& net, const Pass& pass, Update update) {
  add_outer(net.masks, update.rate, {pass.code, pass.error}, {pass.feedback, pass.input});
}

void learn_lateral(Network& net, const Tuning& tuning, float rate, ConstRow to, ConstRow from) {
  if (tuning.lateral != Lateral::learned) return;
  add_outer(net.lateral, rate, {from, to});
  for (int unit = 0; unit < net.units(); ++unit) net.lateral(unit, unit) = 0 - tuning.self_inhibition;
}

}  // namespace lateral::masks
