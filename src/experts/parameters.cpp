// The parameters of the learning methods. The folders `problems` and `figures` declare the others.

#include "experts/parameters.hpp"

#include <limits>

#include "experts/refined_box.hpp"

namespace lateral::experts::parameter {

namespace {

const Condition fixed_regions = when(problem, {ProblemKind::grid, ProblemKind::continuous});
const Condition growing_regions = when(problem, {ProblemKind::codebook, ProblemKind::plane});
const Condition any_codebook = when(problem, {ProblemKind::codebook, ProblemKind::plane, ProblemKind::spirals,
                                              ProblemKind::checkerboard, ProblemKind::rings, ProblemKind::table});
const Condition with_lcl = when(method, {MethodKind::lcl});
const Condition with_mlp = when(method, {MethodKind::mlp});
const Condition with_mixture = when(method, {MethodKind::mixture});
const Condition with_experts = when(method, {MethodKind::lcl, MethodKind::mixture});
const Condition with_shared_x = when(sampling, {Sampling::shared});
const Condition with_bfgs = when(bfgs, {BfgsMode::steepest, BfgsMode::all});

constexpr RealRange any_rate{.low = 0, .high = 10, .logarithmic = true};
constexpr RealRange any_sharpness{.low = 0, .high = 100, .logarithmic = true, .or_infinite = true};
constexpr RealRange any_spread{.low = 0.01, .high = 5, .logarithmic = true};

}  // namespace

const Parameter epochs{
    .key = "epochs",
    .label = "Epochs",
    .help = "The length of the run. On the grid an epoch gives a region 41 samples; elsewhere it is 500 samples.",
    .domain = IntegerRange{.low = 1, .high = 10000, .logarithmic = true},
    .default_value = 120.0,
};

const ChoiceParameter<MethodKind> method{
    {.key = "method",
     .label = "Method",
     .help = "The paper's bank of experts, or one of the two methods that it sets out to improve on.",
     .visibility = Visibility::main},
    {{MethodKind::lcl, "lcl", "Bank of experts"},
     {MethodKind::mlp, "mlp", "One MLP"},
     {MethodKind::mixture, "mixture", "Mixture of experts"}},
    MethodKind::lcl,
};

const Parameter experts{
    .key = "experts",
    .label = "Experts",
    .symbol = "N",
    .help = "How many evenly spaced regions θ is cut into. More experts raise the row sum, and so the step.",
    .domain = IntegerRange{.low = 2, .high = max_experts, .logarithmic = true},
    .default_value = 41.0,
    .applies_when = {fixed_regions},
};

const Parameter hidden{
    .key = "hidden",
    .label = "Hidden units",
    .symbol = "H",
    .help = "The size of each expert.",
    .domain = IntegerRange{.low = 1, .high = 32},
    .default_value = 2.0,
    .visibility = Visibility::main,
    .applies_when = {with_experts},
};

const ChoiceParameter<Initialisation> start{
    {.key = "start",
     .label = "Initial weights",
     .help = "From independent starts, neighbours' hidden units do not correspond, and sharing cannot help.",
     .applies_when = {with_experts}},
    {{Initialisation::shared, "shared", "One draw for all"},
     {Initialisation::independent, "independent", "Independent"}},
    Initialisation::shared,
};

const Parameter spread{
    .key = "spread",
    .label = "Initial spread",
    .help = "Weights start between plus and minus this. Small weights start on a plateau.",
    .domain = any_spread,
    .default_value = 0.5,
    .applies_when = {with_experts},
};

const Parameter zeta{
    .key = "zeta",
    .label = "Kernel sharpness",
    .symbol = "ζ",
    .help = "How fast sharing fades with distance. At ∞ each expert learns alone, which is backprop.",
    .domain = any_sharpness,
    .default_value = 2.5,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {with_lcl},
};

const Parameter rate{
    .key = "rate",
    .label = "Learning rate",
    .symbol = "ε",
    .help = "The size of a step. Sharing multiplies it by up to the kernel's row sum.",
    .domain = any_rate,
    .default_value = 0.1,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {with_lcl},
};

const ChoiceParameter<Reading> reading{
    {.key = "reading",
     .label = "What is shared",
     .help = "Eq. 1 shares the neighbours' gradients. Its text suggests learning from their examples instead.",
     .timing = Timing::any_time,
     .applies_when = {with_lcl}},
    {{Reading::gradients, "gradients", "Gradients"}, {Reading::examples, "examples", "Examples"}},
    Reading::gradients,
};

const SwitchParameter normalise{
    {.key = "normalise",
     .label = "Normalised rows",
     .help = "Scales each row of the kernel to sum to 1, so that sharing does not enlarge the step.",
     .timing = Timing::any_time,
     .applies_when = {with_lcl}},
    off_or_on(),
    false,
};

const ChoiceParameter<Connections> connections{
    {.key = "connections",
     .label = "Kernel for each connection",
     .symbol = "ζᵢⱼ",
     .help = "Eq. 3b: each weight has its own kernel, adapted as it learns or set for a target that is odd in θ.",
     .applies_when = {with_lcl, with_shared_x}},
    {{Connections::same, "same", "The same for all"},
     {Connections::online, "online", "Adapted online"},
     {Connections::symmetry, "symmetry", "From symmetry"}},
    Connections::same,
};

const Parameter match_zeta{
    .key = "match-zeta",
    .label = "Matched sharpness",
    .help = "Multiplies the rate by the row sum that this ζ gives on the codebook of the moment. rate=matched sets it.",
    .domain = any_sharpness,
    .default_value = std::numeric_limits<double>::infinity(),
    .timing = Timing::any_time,
    .visibility = Visibility::hidden,
    .applies_when = {with_lcl, any_codebook},
};

const Parameter lambda{
    .key = "lambda",
    .label = "Cost of a region",
    .symbol = "λ",
    .help = "What the codebook pays for complexity. A lower cost grows more and smaller regions.",
    .domain = RealRange{.low = 0.0001, .high = 10, .logarithmic = true},
    .default_value = 0.03,
    .visibility = Visibility::main,
    .applies_when = {with_lcl, any_codebook},
};

const SwitchParameter complexity{
    {.key = "complexity",
     .label = "Follow the function",
     .help = "Grows more regions where neighbouring experts disagree, and fewer where the function is flat.",
     .timing = Timing::any_time,
     .applies_when = {with_lcl, growing_regions}},
    off_or_on(),
    false,
};

const Parameter refine{
    .key = "refine",
    .label = "Refined region",
    .help = "Distances inside this box count four times, so it grows more regions. Drag over the regions to mark it.",
    .domain = TextFormat{.max_bytes = 200, .check = [](std::string_view text) { read_refined_box(text); }},
    .default_value = "",
    .timing = Timing::any_time,
    .visibility = Visibility::hidden,
    .applies_when = {with_lcl, growing_regions},
};

const ChoiceParameter<BfgsMode> bfgs{
    {.key = "bfgs",
     .label = "BFGS in turn",
     .help = "Now and then, takes experts to the bottom of their wells on the last epoch's samples (§5).",
     .timing = Timing::any_time,
     .applies_when = {with_lcl, with_shared_x}},
    {{BfgsMode::off, "off", "Off"},
     {BfgsMode::steepest, "steepest", "The steepest expert"},
     {BfgsMode::all, "all", "Every expert"}},
    BfgsMode::off,
};

const Parameter bfgs_every{
    .key = "bfgs-every",
    .label = "Epochs between turns",
    .help = "How long LCL runs before each turn of BFGS.",
    .domain = IntegerRange{.low = 1, .high = 1000, .logarithmic = true},
    .default_value = 10.0,
    .timing = Timing::any_time,
    .applies_when = {with_bfgs},
};

const Parameter bfgs_iterations{
    .key = "bfgs-iterations",
    .label = "Iterations in a turn",
    .help = "How many full-batch steps BFGS may take.",
    .domain = IntegerRange{.low = 1, .high = 50},
    .default_value = 20.0,
    .timing = Timing::any_time,
    .applies_when = {with_bfgs},
};

const Parameter mlp_rate{
    .key = "mlp-rate",
    .label = "The MLP's rate",
    .symbol = "ε",
    .help = "The size of the single network's steps.",
    .domain = any_rate,
    .default_value = 0.02,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {with_mlp},
};

const Parameter mlp_units{
    .key = "mlp-units",
    .label = "The MLP's hidden units",
    .symbol = "H",
    .help = "With 61 it has as many weights as the paper's 41 experts.",
    .domain = IntegerRange{.low = 1, .high = 256, .logarithmic = true},
    .default_value = 61.0,
    .visibility = Visibility::main,
    .applies_when = {with_mlp},
};

const Parameter mlp_spread{
    .key = "mlp-spread",
    .label = "The MLP's initial spread",
    .help = "Its hidden weights start between plus and minus this, and its output weights within ±0.1.",
    .domain = any_spread,
    .default_value = 2.0,
    .visibility = Visibility::main,
    .applies_when = {with_mlp},
};

const Parameter mixture_rate{
    .key = "mixture-rate",
    .label = "The mixture's rate",
    .symbol = "ε",
    .help = "The size of its experts' steps.",
    .domain = any_rate,
    .default_value = 0.6,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {with_mixture},
};

const Parameter mixture_experts{
    .key = "mixture-experts",
    .label = "The mixture's experts",
    .symbol = "N",
    .help = "With 31 and their gate, it has as many weights as the paper's 41 experts.",
    .domain = IntegerRange{.low = 2, .high = 128, .logarithmic = true},
    .default_value = 31.0,
    .visibility = Visibility::main,
    .applies_when = {with_mixture},
};

const Parameter gate_rate{
    .key = "gate-rate",
    .label = "The gate's rate",
    .help = "How fast the gate learns which expert to trust.",
    .domain = any_rate,
    .default_value = 0.03,
    .timing = Timing::any_time,
    .applies_when = {with_mixture},
};

std::vector<const Parameter*> all() {
  return {&problem,
          &method,
          &sampling,
          &zeta,
          &rate,
          &hidden,
          &lambda,
          &mlp_rate,
          &mlp_units,
          &mlp_spread,
          &mixture_rate,
          &mixture_experts,
          &gate_rate,
          &experts,
          &epochs,
          &target,
          &formula,
          &samples,
          &noise,
          &skew,
          &reading,
          &normalise,
          &start,
          &spread,
          &connections,
          &complexity,
          &bfgs,
          &bfgs_every,
          &bfgs_iterations,
          &refine,
          &match_zeta,
          &data,
          &expert,
          &against};
}

}  // namespace lateral::experts::parameter
