// The parameters of the network and its learning. The folders `inputs` and `figures` define their own parameters.

#include "masks/parameters.hpp"

#include "masks/inputs/input.hpp"
#include "masks/limits.hpp"
#include "masks/rules/rule.hpp"

namespace lateral::masks::parameter {

namespace {

/// Returns one option for each kind of rule or input.
template <typename Kind, std::size_t Count>
auto options_for(const std::array<Kind, Count>& kinds) {
  std::vector<typename ChoiceParameter<Kind>::Option> options;
  for (const Kind kind : kinds) options.push_back({kind, kind->key, kind->label});
  return options;
}

const Condition rule_is_lmser = when(rule, &RuleKind::is_lmser);
const Condition lateral_weights_are_on = when(lateral, {LateralMode::learned, LateralMode::fixed});

}  // namespace

const ChoiceParameter<const RuleKind*> rule{
    {
        .key = "rule",
        .label = "Learning rule",
        .help = "How the weights change after each input: by a reading of the paper, or by a rival rule.",
        .timing = Timing::any_time,
        .visibility = Visibility::main,
    },
    options_for(rule_kinds),
    &paper_rule,
};

const ChoiceParameter<const InputKind*> input{
    {
        .key = "input",
        .label = "Input",
        .symbol = "x",
        .help = "The pictures that the network learns from. The paper uses spots.",
        .timing = Timing::any_time,
        .visibility = Visibility::main,
    },
    options_for(input_kinds),
    &spots_input,
};

const Parameter units{
    .key = "units",
    .label = "Units",
    .symbol = "M",
    .help = "How many output units there are, each with one mask.",
    .domain = IntegerRange{.low = 1, .high = max_units, .logarithmic = true},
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
    .applies_when = {rule_is_lmser},
};

const ChoiceParameter<LateralMode> lateral{
    {
        .key = "lateral",
        .label = "Lateral weights",
        .symbol = "V",
        .help = "The links between units: learned, fixed at one inhibitory value, or absent.",
        .timing = Timing::any_time,
        .visibility = Visibility::main,
        .applies_when = {when(rule, &RuleKind::has_lateral_weights)},
    },
    {{LateralMode::learned, "learned", "Learned"},
     {LateralMode::fixed, "fixed", "Fixed"},
     {LateralMode::off, "off", "Off"}},
    LateralMode::learned,
};

const ChoiceParameter<Scheme> scheme{
    {
        .key = "scheme",
        .label = "Rebuild from",
        .symbol = "c",
        .help = "What the input is rebuilt from. In scheme 1 the reconstruction is linear in the state.",
        .timing = Timing::any_time,
        .applies_when = {rule_is_lmser},
    },
    {{Scheme::state, "1", "State u (scheme 1)"}, {Scheme::output, "2", "Output f(u) (scheme 2)"}},
    Scheme::state,
};

const ChoiceParameter<Activation> activation{
    {
        .key = "activation",
        .label = "Activation",
        .symbol = "f",
        .help = "How a unit's state becomes its output. The paper uses tanh.",
        .timing = Timing::any_time,
        .applies_when = {rule_is_lmser},
    },
    {{Activation::tanh, "tanh", "tanh"},
     {Activation::logistic, "logistic", "Logistic"},
     {Activation::relu, "relu", "ReLU"}},
    Activation::tanh,
};

const Parameter lateral_rate{
    .key = "lateral-rate",
    .label = "Lateral rate",
    .symbol = "μ₂",
    .help = "How far each input moves the lateral weights.",
    .domain = RealRange{.low = 0, .high = 2, .logarithmic = true},
    .default_value = 0.05,
    .timing = Timing::any_time,
    .applies_when = {when(lateral, {LateralMode::learned})},
};

const Parameter inhibition{
    .key = "inhibition",
    .label = "Fixed inhibition",
    .help = "Every weight between two units is minus this.",
    .domain = RealRange{.low = 0, .high = 2},
    .default_value = 0.5,
    .timing = Timing::any_time,
    .applies_when = {when(lateral, {LateralMode::fixed})},
};

const Parameter self_inhibition{
    .key = "self-inhibition",
    .label = "Self-inhibition",
    .symbol = "k",
    .help = "Each unit's weight to itself is held at −k. Settling then needs a time step below 2/(1 + kβ).",
    .domain = RealRange{.low = 0, .high = 5},
    .default_value = 0.0,
    .timing = Timing::any_time,
    .applies_when = {lateral_weights_are_on},
};

const Parameter steps{
    .key = "steps",
    .label = "Steps",
    .symbol = "T",
    .help = "How many inputs the run learns from, one update each.",
    .domain = IntegerRange{.low = 1, .high = 10'000'000, .logarithmic = true},
    .default_value = 40000.0,
};

const SwitchParameter anneal{
    {
        .key = "anneal",
        .label = "Slow down",
        .help = "Lowers both rates over the second half of the run, to a twentieth, so that the masks come to rest.",
        .timing = Timing::any_time,
    },
    {{true, "on", "On"}, {false, "off", "Off"}},
    true,
};

const Parameter spread{
    .key = "spread",
    .label = "Initial spread",
    .help = "The standard deviation of the random weights that the run starts from.",
    .domain = RealRange{.low = 0.0001, .high = 1, .logarithmic = true},
    .default_value = 0.01,
    .applies_when = {when(rule, [](const RuleKind* kind) { return kind->initialise_masks == nullptr; })},
};

const Parameter dt{
    .key = "dt",
    .label = "Time step",
    .symbol = "dt",
    .help = "The size of each Euler step of settling. Strong inhibition needs a small one.",
    .domain = RealRange{.low = 0.01, .high = 1, .logarithmic = true},
    .default_value = 0.5,
    .timing = Timing::any_time,
    .applies_when = {rule_is_lmser, lateral_weights_are_on},
};

const Parameter tolerance{
    .key = "tolerance",
    .label = "Settling tolerance",
    .help = "The network has settled when no state changes faster than this.",
    .domain = RealRange{.low = 1e-7, .high = 0.1, .logarithmic = true},
    .default_value = 1e-4,
    .timing = Timing::any_time,
    .applies_when = {lateral_weights_are_on},
};

const Parameter iterations{
    .key = "iterations",
    .label = "Settling limit",
    .help = "The most Euler steps for one input. Inputs that need more are counted as unsettled.",
    .domain = IntegerRange{.low = 1, .high = 1000, .logarithmic = true},
    .default_value = 100.0,
    .timing = Timing::any_time,
    .applies_when = {lateral_weights_are_on},
};

}  // namespace lateral::masks::parameter
