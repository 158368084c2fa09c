// The parameters that say what is learned, and how it is sampled.

#include "experts/parameters.hpp"

#include "experts/problems/target.hpp"

namespace lateral::experts::parameter {

namespace {

const Condition on_grid = when(problem, {ProblemKind::grid});
const Condition learns_function =
    when(problem, {ProblemKind::grid, ProblemKind::continuous, ProblemKind::codebook, ProblemKind::plane});

}  // namespace

const ChoiceParameter<ProblemKind> problem{
    {.key = "problem",
     .label = "Problem",
     .help = "What is learned, and how its contexts are divided among the experts.",
     .visibility = Visibility::main},
    {{ProblemKind::grid, "grid", "θ on a grid"},
     {ProblemKind::continuous, "continuous", "Any θ, even regions"},
     {ProblemKind::codebook, "codebook", "Any θ, grown regions"},
     {ProblemKind::plane, "plane", "θ in a plane"},
     {ProblemKind::spirals, "spirals", "Two spirals"},
     {ProblemKind::checkerboard, "checkerboard", "Checkerboard"},
     {ProblemKind::rings, "rings", "Three rings"},
     {ProblemKind::table, "table", "Your table"}},
    ProblemKind::grid,
};

const Parameter formula{
    .key = "formula",
    .label = "Your own target",
    .symbol = "F",
    .help = "A formula in x and theta (and theta2 in the plane), such as sin(2*x)*theta/4. It replaces the target.",
    .domain = TextFormat{.max_bytes = 3000, .check = [](std::string_view text) { TargetFunction::from_formula(text); }},
    .default_value = "",
    .applies_when = {learns_function},
};

const ChoiceParameter<BuiltInTarget> target{
    {.key = "target",
     .label = "Target",
     .symbol = "F",
     .help = "The function to learn. Sharing helps least where neighbours want different things.",
     .applies_when = {learns_function, when_empty(formula)}},
    {{BuiltInTarget::paper, "paper", "The paper's"},
     {BuiltInTarget::ripple, "ripple", "A ripple in θ"},
     {BuiltInTarget::jump, "jump", "A jump in θ"}},
    BuiltInTarget::paper,
};

const Parameter data{
    .key = "data",
    .label = "Table",
    .help = "The chosen columns of your table, compressed.",
    .domain = TextFormat{.max_bytes = std::size_t{16} << 20},
    .default_value = "",
    .visibility = Visibility::hidden,
    .applies_when = {when(problem, {ProblemKind::table})},
};

const ChoiceParameter<Sampling> sampling{
    {.key = "sampling",
     .label = "Samples",
     .help = "Whether a step gives every expert the same x, or gives one x to one region.",
     .visibility = Visibility::main,
     .applies_when = {on_grid}},
    {{Sampling::shared, "shared", "One x for all"}, {Sampling::regions, "regions", "One region a sample"}},
    Sampling::shared,
};

const Parameter samples{
    .key = "samples",
    .label = "Samples in a region",
    .help = "Each region has only this many samples, seen again and again. With 0, every sample is new.",
    .domain = IntegerRange{.low = 0, .high = 1000, .logarithmic = true},
    .default_value = 0.0,
    .applies_when = {when(sampling, {Sampling::regions})},
};

const Parameter noise{
    .key = "noise",
    .label = "Noise",
    .symbol = "σ",
    .help = "The standard deviation of noise on the training targets. Errors are measured without it.",
    .domain = RealRange{.low = 0, .high = 1},
    .default_value = 0.0,
    .applies_when = {learns_function},
};

const Parameter skew{
    .key = "skew",
    .label = "Uneven contexts",
    .symbol = "p(θ)",
    .help = "Makes p(θ) proportional to 1 + skew × θ/2. A rare region's gradient does not reach as far.",
    .domain = RealRange{.low = 0, .high = 1},
    .default_value = 0.0,
    .applies_when = {learns_function},
};

}  // namespace lateral::experts::parameter
