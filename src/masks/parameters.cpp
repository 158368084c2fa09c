// The network and its learning. The folders inputs and figures have their own parameters.

#include "masks/parameters.hpp"

#include "masks/inputs/input.hpp"
#include "masks/limits.hpp"
#include "masks/rules/rule.hpp"

namespace lateral::masks::parameter {

namespace {

Choice choice_of(const auto& variants) {
  Choice choice;
  for (const auto* variant : variants) choice.options.push_back({variant->key, variant->label});
  return choice;
}

const Condition lmser = when_key(rule, {"paper", "exact", "printed"});
const Condition connected = when_key(lateral, {"learned", "fixed"});

}  // namespace

const Parameter rule{
    .key = "rule",
    .label = "Learning rule",
    .help = "How the weights change after each input: three readings of the paper, and four rivals.",
    .domain = choice_of(rules),
    .default_value = "paper",
    .timing = Timing::any_time,
    .visibility = Visibility::main,
};

const Parameter input{
    .key = "input",
    .label = "Input",
    .symbol = "x",
    .help = "The pictures that the network learns from. The paper uses spots.",
    .domain = choice_of(inputs),
    .default_value = "spots",
    .timing = Timing::any_time,
    .visibility = Visibility::main,
};

const Parameter units{
    .key = "units",
    .label = "Units",
    .symbol = "M",
    .help = "How many output units there are, each with one mask.",
    .domain = IntegerRange{.low = 1, .high = most_units, .logarithmic = true},
    .default_value = 16.0,
    .visibility = Visibility::main,
};

const Parameter rate{
    .key = "rate",
    .label = "Learning rate",
    .symbol = "μ₁",
    .help = "How far each input moves the masks.",
    .domain = RealRange{.low = 0, .high = 2, .logarithmic = true},
    .default_value = 0.05,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
};

const Parameter beta{
    .key = "beta",
    .label = "Gain",
    .symbol = "β",
    .help = "The steepness of the activation f(βu). A high gain saturates the units.",
    .domain = RealRange{.low = 0.1, .high = 20, .logarithmic = true},
    .default_value = 1.0,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {lmser},
};

const Parameter lateral{
    .key = "lateral",
    .label = "Lateral weights",
    .symbol = "V",
    .help = "The links between units: learned, fixed at one inhibitory value, or absent.",
    .domain = Choice{{{"learned", "Learned"}, {"fixed", "Fixed"}, {"off", "Off"}}},
    .default_value = "learned",
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when_key(rule, {"paper", "exact", "printed", "foldiak"})},
};

const Parameter activity{
    .key = "activity",
    .label = "Target activity",
    .symbol = "p",
    .help = "The share of inputs for which each unit should fire.",
    .domain = RealRange{.low = 0.005, .high = 0.5, .logarithmic = true},
    .default_value = 0.0625,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when_key(rule, {"foldiak"})},
};

const Parameter limit{
    .key = "limit",
    .label = "Weight limit",
    .help = "No weight may grow beyond this size. The paper does without such a limit.",
    .domain = RealRange{.low = 0.01, .high = 2, .logarithmic = true},
    .default_value = 0.2,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when_key(rule, {"competitive"})},
};

const Parameter rivalry{
    .key = "rivalry",
    .label = "Rivalry",
    .symbol = "κ",
    .help = "How strongly the other units' activity turns learning into unlearning.",
    .domain = RealRange{.low = 0, .high = 20, .logarithmic = true},
    .default_value = 4.0,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when_key(rule, {"competitive"})},
};

const Parameter scheme{
    .key = "scheme",
    .label = "Rebuild from",
    .symbol = "c",
    .help = "What the input is rebuilt from. In scheme 1 the reconstruction is linear in the state.",
    .domain = Choice{{{"1", "State u (scheme 1)"}, {"2", "Output f(u) (scheme 2)"}}},
    .default_value = "1",
    .timing = Timing::any_time,
    .applies_when = {lmser},
};

const Parameter activation{
    .key = "activation",
    .label = "Activation",
    .symbol = "f",
    .help = "How a unit's state becomes its output. The paper uses tanh.",
    .domain = Choice{{{"tanh", "tanh"}, {"logistic", "Logistic"}, {"relu", "ReLU"}}},
    .default_value = "tanh",
    .timing = Timing::any_time,
    .applies_when = {lmser},
};

const Parameter lateral_rate{
    .key = "lateral-rate",
    .label = "Lateral rate",
    .symbol = "μ₂",
    .help = "How far each input moves the lateral weights.",
    .domain = RealRange{.low = 0, .high = 2, .logarithmic = true},
    .default_value = 0.05,
    .timing = Timing::any_time,
    .applies_when = {when_key(lateral, {"learned"})},
};

const Parameter inhibition{
    .key = "inhibition",
    .label = "Fixed inhibition",
    .help = "Every weight between two units is minus this.",
    .domain = RealRange{.low = 0, .high = 2},
    .default_value = 0.5,
    .timing = Timing::any_time,
    .applies_when = {when_key(lateral, {"fixed"})},
};

const Parameter self_inhibition{
    .key = "self-inhibition",
    .label = "Self-inhibition",
    .symbol = "k",
    .help = "Each unit's weight to itself is held at −k. Settling then needs a time step below 2/(1 + kβ).",
    .domain = RealRange{.low = 0, .high = 5},
    .default_value = 0.0,
    .timing = Timing::any_time,
    .applies_when = {connected},
};

const Parameter steps{
    .key = "steps",
    .label = "Steps",
    .symbol = "T",
    .help = "How many inputs the run learns from, one update each.",
    .domain = IntegerRange{.low = 1, .high = 10'000'000, .logarithmic = true},
    .default_value = 40000.0,
};

const Parameter anneal{
    .key = "anneal",
    .label = "Slow down",
    .help = "Lowers both rates over the second half of the run, to a twentieth, so that the masks come to rest.",
    .domain = Choice{{{"on", "On"}, {"off", "Off"}}},
    .default_value = "on",
    .timing = Timing::any_time,
};

const Parameter spread{
    .key = "spread",
    .label = "Initial spread",
    .help = "The standard deviation of the random weights that the run starts from.",
    .domain = RealRange{.low = 0.0001, .high = 1, .logarithmic = true},
    .default_value = 0.01,
    .applies_when = {when_key(rule, {"paper", "exact", "printed", "oja", "sanger", "competitive"})},
};

const Parameter dt{
    .key = "dt",
    .label = "Time step",
    .symbol = "dt",
    .help = "The size of each Euler step of settling. Strong inhibition needs a small one.",
    .domain = RealRange{.low = 0.01, .high = 1, .logarithmic = true},
    .default_value = 0.5,
    .timing = Timing::any_time,
    .applies_when = {lmser, connected},
};

const Parameter tolerance{
    .key = "tolerance",
    .label = "Settling tolerance",
    .help = "The network has settled when no state changes faster than this.",
    .domain = RealRange{.low = 1e-7, .high = 0.1, .logarithmic = true},
    .default_value = 1e-4,
    .timing = Timing::any_time,
    .applies_when = {connected},
};

const Parameter iterations{
    .key = "iterations",
    .label = "Settling limit",
    .help = "The most Euler steps for one input. Inputs that need more are counted as unsettled.",
    .domain = IntegerRange{.low = 1, .high = 1000, .logarithmic = true},
    .default_value = 100.0,
    .timing = Timing::any_time,
    .applies_when = {connected},
};

}  // namespace lateral::masks::parameter
