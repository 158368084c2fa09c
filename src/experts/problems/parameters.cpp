// What is learned, and how it is sampled.

#include "experts/parameters.hpp"

#include "experts/problems/target.hpp"

namespace lateral::experts::parameter {

namespace {

const Condition on_grid = when_key(problem, {"grid"});
const Condition a_function = when_key(problem, {"grid", "continuous", "codebook", "plane"});

}  // namespace

const Parameter problem{
    .key = "problem",
    .label = "Problem",
    .help = "What is learned, and how its contexts are divided among the experts.",
    .domain = Choice{{{"grid", "θ on a grid"},
                      {"continuous", "Any θ, even regions"},
                      {"codebook", "Any θ, grown regions"},
                      {"plane", "θ in a plane"},
                      {"spirals", "Two spirals"},
                      {"checkerboard", "Checkerboard"},
                      {"rings", "Three rings"},
                      {"table", "Your table"}}},
    .default_value = "grid",
    .visibility = Visibility::main,
};

const Parameter formula{
    .key = "formula",
    .label = "Your own target",
    .symbol = "F",
    .help = "A formula in x and theta (and theta2 in the plane), such as sin(2*x)*theta/4. It replaces the target.",
    .domain = TextFormat{.max_bytes = 3000, .check = [](std::string_view text) { Target::typed(text); }},
    .default_value = "",
    .applies_when = {a_function},
};

const Parameter target{
    .key = "target",
    .label = "Target",
    .symbol = "F",
    .help = "The function to learn. Sharing helps least where neighbours want different things.",
    .domain = Choice{{{"paper", "The paper's"}, {"ripple", "A ripple in θ"}, {"jump", "A jump in θ"}}},
    .default_value = "paper",
    .applies_when = {a_function, when_empty(formula)},
};

const Parameter data{
    .key = "data",
    .label = "Table",
    .help = "The chosen columns of your table, compressed.",
    .domain = TextFormat{.max_bytes = std::size_t{16} << 20},
    .default_value = "",
    .visibility = Visibility::hidden,
    .applies_when = {when_key(problem, {"table"})},
};

const Parameter sampling{
    .key = "sampling",
    .label = "Samples",
    .help = "Whether a step gives every expert the same x, or gives one x to one region.",
    .domain = Choice{{{"shared", "One x for all"}, {"regions", "One region a sample"}}},
    .default_value = "shared",
    .visibility = Visibility::main,
    .applies_when = {on_grid},
};

const Parameter samples{
    .key = "samples",
    .label = "Samples in a region",
    .help = "Each region has only this many samples, seen again and again. With 0, every sample is new.",
    .domain = IntegerRange{.low = 0, .high = 1000, .logarithmic = true},
    .default_value = 0.0,
    .applies_when = {when_key(sampling, {"regions"})},
};

const Parameter noise{
    .key = "noise",
    .label = "Noise",
    .symbol = "σ",
    .help = "The standard deviation of noise on the training targets. Errors are measured without it.",
    .domain = RealRange{.low = 0, .high = 1},
    .default_value = 0.0,
    .applies_when = {a_function},
};

const Parameter skew{
    .key = "skew",
    .label = "Uneven contexts",
    .symbol = "p(θ)",
    .help = "Makes p(θ) proportional to 1 + skew × θ/2. A rare region's gradient does not reach as far.",
    .domain = RealRange{.low = 0, .high = 1},
    .default_value = 0.0,
    .applies_when = {a_function},
};

}  // namespace lateral::experts::parameter
