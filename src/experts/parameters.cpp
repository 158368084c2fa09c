#include "experts/parameters.hpp"

#include <limits>

#include "base/error.hpp"
#include "experts/problems/target.hpp"

namespace lateral::experts {

namespace parameter {

using lab::Choice;
using lab::Condition;
using lab::Parameter;
using lab::Place;
using lab::Real;
using lab::Text;
using lab::Timing;
using lab::Whole;

namespace {

const Condition on_grid{&problem, {"grid"}};
const Condition fixed_regions{&problem, {"grid", "continuous"}};
const Condition growing_regions{&problem, {"codebook", "plane"}};
const Condition any_codebook{&problem, {"codebook", "plane", "spirals", "checkerboard", "rings", "table"}};
const Condition a_function{&problem, {"grid", "continuous", "codebook", "plane"}};
const Condition with_lcl{&method, {"lcl"}};
const Condition with_mlp{&method, {"mlp"}};
const Condition with_mixture{&method, {"mixture"}};
const Condition with_experts{&method, {"lcl", "mixture"}};
const Condition one_x{&sampling, {"shared"}};
const Condition with_bfgs{&bfgs, {"steepest", "all"}};

const Choice off_or_on{{{"off", "Off"}, {"on", "On"}}};
constexpr Real any_rate{.low = 0, .high = 10, .logarithmic = true};
constexpr Real any_sharpness{.low = 0, .high = 100, .logarithmic = true, .or_infinite = true};
constexpr Real any_spread{.low = 0.01, .high = 5, .logarithmic = true};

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
    .fallback = "grid",
    .place = Place::main,
};

const Parameter formula{
    .key = "formula",
    .label = "Your own target",
    .symbol = "F",
    .help = "A formula in x and theta (and theta2 in the plane), such as sin(2*x)*theta/4. It replaces the target.",
    .domain = Text{.longest = 3000, .check = [](std::string_view text) { Target::typed(text); }},
    .fallback = "",
    .applies = {a_function},
};

const Parameter target{
    .key = "target",
    .label = "Target",
    .symbol = "F",
    .help = "The function to learn. Sharing helps least where neighbours want different things.",
    .domain = Choice{{{"paper", "The paper's"}, {"ripple", "A ripple in θ"}, {"jump", "A jump in θ"}}},
    .fallback = "paper",
    .applies = {a_function, {&formula, {""}}},
};

const Parameter data{
    .key = "data",
    .label = "Table",
    .help = "The chosen columns of your table, compressed.",
    .domain = Text{.longest = std::size_t{16} << 20},
    .fallback = "",
    .place = Place::hidden,
    .applies = {{&problem, {"table"}}},
};

const Parameter sampling{
    .key = "sampling",
    .label = "Samples",
    .help = "Whether a step gives every expert the same x, or gives one x to one region.",
    .domain = Choice{{{"shared", "One x for all"}, {"regions", "One region a sample"}}},
    .fallback = "shared",
    .place = Place::main,
    .applies = {on_grid},
};

const Parameter samples{
    .key = "samples",
    .label = "Samples in a region",
    .help = "Each region has only this many samples, seen again and again. With 0, every sample is new.",
    .domain = Whole{.low = 0, .high = 1000, .logarithmic = true},
    .fallback = 0.0,
    .applies = {{&sampling, {"regions"}}},
};

const Parameter noise{
    .key = "noise",
    .label = "Noise",
    .symbol = "σ",
    .help = "The standard deviation of noise on the training targets. Errors are measured without it.",
    .domain = Real{.low = 0, .high = 1},
    .fallback = 0.0,
    .applies = {a_function},
};

const Parameter skew{
    .key = "skew",
    .label = "Uneven contexts",
    .symbol = "p(θ)",
    .help = "Makes p(θ) proportional to 1 + skew × θ/2. A rare region's gradient does not reach as far.",
    .domain = Real{.low = 0, .high = 1},
    .fallback = 0.0,
    .applies = {a_function},
};

const Parameter epochs{
    .key = "epochs",
    .label = "Epochs",
    .help = "The length of the run. On the grid an epoch gives a region 41 samples; elsewhere it is 500 samples.",
    .domain = Whole{.low = 1, .high = 10000, .logarithmic = true},
    .fallback = 120.0,
};

const Parameter method{
    .key = "method",
    .label = "Method",
    .help = "The paper's bank of experts, or one of the two methods that it sets out to improve on.",
    .domain = Choice{{{"lcl", "Bank of experts"}, {"mlp", "One MLP"}, {"mixture", "Mixture of experts"}}},
    .fallback = "lcl",
    .place = Place::main,
};

const Parameter experts{
    .key = "experts",
    .label = "Experts",
    .symbol = "N",
    .help = "How many evenly spaced regions θ is cut into. More experts raise the row sum, and so the step.",
    .domain = Whole{.low = 2, .high = most_experts, .logarithmic = true},
    .fallback = 41.0,
    .applies = {fixed_regions},
};

const Parameter hidden{
    .key = "hidden",
    .label = "Hidden units",
    .symbol = "H",
    .help = "The size of each expert.",
    .domain = Whole{.low = 1, .high = 32},
    .fallback = 2.0,
    .place = Place::main,
    .applies = {with_experts},
};

const Parameter start{
    .key = "start",
    .label = "Initial weights",
    .help = "From independent starts, neighbours' hidden units do not correspond, and sharing cannot help.",
    .domain = Choice{{{"shared", "One draw for all"}, {"independent", "Independent"}}},
    .fallback = "shared",
    .applies = {with_experts},
};

const Parameter spread{
    .key = "spread",
    .label = "Initial spread",
    .help = "Weights start between plus and minus this. Small weights start on a plateau.",
    .domain = any_spread,
    .fallback = 0.5,
    .applies = {with_experts},
};

const Parameter zeta{
    .key = "zeta",
    .label = "Kernel sharpness",
    .symbol = "ζ",
    .help = "How fast sharing fades with distance. At ∞ each expert learns alone, which is backprop.",
    .domain = any_sharpness,
    .fallback = 2.5,
    .timing = Timing::any_time,
    .place = Place::main,
    .applies = {with_lcl},
};

const Parameter rate{
    .key = "rate",
    .label = "Learning rate",
    .symbol = "ε",
    .help = "The size of a step. Sharing multiplies it by up to the kernel's row sum.",
    .domain = any_rate,
    .fallback = 0.1,
    .timing = Timing::any_time,
    .place = Place::main,
    .applies = {with_lcl},
};

const Parameter reading{
    .key = "reading",
    .label = "What is shared",
    .help = "Eq. 1 shares the neighbours' gradients. Its text suggests learning from their examples instead.",
    .domain = Choice{{{"gradients", "Gradients"}, {"examples", "Examples"}}},
    .fallback = "gradients",
    .timing = Timing::any_time,
    .applies = {with_lcl},
};

const Parameter normalise{
    .key = "normalise",
    .label = "Normalised rows",
    .help = "Scales each row of the kernel to sum to 1, so that sharing does not enlarge the step.",
    .domain = off_or_on,
    .fallback = "off",
    .timing = Timing::any_time,
    .applies = {with_lcl},
};

const Parameter connections{
    .key = "connections",
    .label = "Kernel for each connection",
    .symbol = "ζᵢⱼ",
    .help = "Eq. 3b: each weight has its own kernel, adapted as it learns or set for a target that is odd in θ.",
    .domain = Choice{{{"same", "The same for all"}, {"online", "Adapted online"}, {"symmetry", "From symmetry"}}},
    .fallback = "same",
    .applies = {with_lcl, one_x},
};

const Parameter match_zeta{
    .key = "match-zeta",
    .label = "Matched sharpness",
    .help = "Multiplies the rate by the row sum that this ζ gives on the codebook of the moment. rate=matched sets it.",
    .domain = any_sharpness,
    .fallback = std::numeric_limits<double>::infinity(),
    .timing = Timing::any_time,
    .place = Place::hidden,
    .applies = {with_lcl, any_codebook},
};

const Parameter lambda{
    .key = "lambda",
    .label = "Cost of a region",
    .symbol = "λ",
    .help = "What the codebook pays for complexity. A lower cost grows more and smaller regions.",
    .domain = Real{.low = 0.0001, .high = 10, .logarithmic = true},
    .fallback = 0.03,
    .place = Place::main,
    .applies = {with_lcl, any_codebook},
};

const Parameter complexity{
    .key = "complexity",
    .label = "Follow the function",
    .help = "Grows more regions where neighbouring experts disagree, and fewer where the function is flat.",
    .domain = off_or_on,
    .fallback = "off",
    .timing = Timing::any_time,
    .applies = {with_lcl, growing_regions},
};

const Parameter refine{
    .key = "refine",
    .label = "Refined region",
    .help = "Distances inside this box count four times, so it grows more regions. Drag over the regions to mark it.",
    .domain = Text{.longest = 200, .check = [](std::string_view text) { read_region(text); }},
    .fallback = "",
    .timing = Timing::any_time,
    .place = Place::hidden,
    .applies = {with_lcl, growing_regions},
};

const Parameter bfgs{
    .key = "bfgs",
    .label = "BFGS in turn",
    .help = "Now and then, takes experts to the bottom of their wells on the last epoch's samples (§5).",
    .domain = Choice{{{"off", "Off"}, {"steepest", "The steepest expert"}, {"all", "Every expert"}}},
    .fallback = "off",
    .timing = Timing::any_time,
    .applies = {with_lcl, one_x},
};

const Parameter bfgs_every{
    .key = "bfgs-every",
    .label = "Epochs between turns",
    .help = "How long LCL runs before each turn of BFGS.",
    .domain = Whole{.low = 1, .high = 1000, .logarithmic = true},
    .fallback = 10.0,
    .timing = Timing::any_time,
    .applies = {with_bfgs},
};

const Parameter bfgs_iterations{
    .key = "bfgs-iterations",
    .label = "Iterations in a turn",
    .help = "How many full-batch steps BFGS may take.",
    .domain = Whole{.low = 1, .high = 50},
    .fallback = 20.0,
    .timing = Timing::any_time,
    .applies = {with_bfgs},
};

const Parameter mlp_rate{
    .key = "mlp-rate",
    .label = "The MLP's rate",
    .symbol = "ε",
    .help = "The size of the single network's steps.",
    .domain = any_rate,
    .fallback = 0.02,
    .timing = Timing::any_time,
    .place = Place::main,
    .applies = {with_mlp},
};

const Parameter mlp_units{
    .key = "mlp-units",
    .label = "The MLP's hidden units",
    .symbol = "H",
    .help = "With 61 it has as many weights as the paper's 41 experts.",
    .domain = Whole{.low = 1, .high = 256, .logarithmic = true},
    .fallback = 61.0,
    .place = Place::main,
    .applies = {with_mlp},
};

const Parameter mlp_spread{
    .key = "mlp-spread",
    .label = "The MLP's initial spread",
    .help = "Its hidden weights start between plus and minus this, and its output weights within ±0.1.",
    .domain = any_spread,
    .fallback = 2.0,
    .place = Place::main,
    .applies = {with_mlp},
};

const Parameter mixture_rate{
    .key = "mixture-rate",
    .label = "The mixture's rate",
    .symbol = "ε",
    .help = "The size of its experts' steps.",
    .domain = any_rate,
    .fallback = 0.6,
    .timing = Timing::any_time,
    .place = Place::main,
    .applies = {with_mixture},
};

const Parameter mixture_experts{
    .key = "mixture-experts",
    .label = "The mixture's experts",
    .symbol = "N",
    .help = "With 31 and their gate, it has as many weights as the paper's 41 experts.",
    .domain = Whole{.low = 2, .high = 128, .logarithmic = true},
    .fallback = 31.0,
    .place = Place::main,
    .applies = {with_mixture},
};

const Parameter gate_rate{
    .key = "gate-rate",
    .label = "The gate's rate",
    .help = "How fast the gate learns which expert to trust.",
    .domain = any_rate,
    .fallback = 0.03,
    .timing = Timing::any_time,
    .applies = {with_mixture},
};

const Parameter expert{
    .key = "expert",
    .label = "Expert",
    .help = "The expert to look inside, counted along θ. A number past the end means the last.",
    .domain = Whole{.low = 1, .high = most_experts, .logarithmic = true},
    .fallback = 14.0,
    .timing = Timing::view,
    .place = Place::hidden,
};

const Parameter against{
    .key = "against",
    .label = "Against",
    .help = "Gradient evaluations are the fair measure when methods do unlike work in an epoch.",
    .domain = Choice{{{"epochs", "Epochs"}, {"gradients", "Gradient evaluations"}}},
    .fallback = "epochs",
    .timing = Timing::view,
    .place = Place::hidden,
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

}  // namespace parameter

float amount(const lab::Settings& settings, const lab::Parameter& number) {
  return settings.applies(number) ? settings.real(number) : lab::Settings().real(number);
}

bool shares_input(const lab::Settings& settings) {
  return settings.applies(parameter::sampling) && settings.choice<Sampling>(parameter::sampling) == Sampling::shared;
}

std::vector<float> read_region(std::string_view text) {
  std::vector<float> ends;
  const auto pieces = text::split(text, '_');
  for (const std::string_view piece : pieces) {
    const auto number = text::to_number(piece);
    if (number && *number >= -1e6 && *number <= 1e6) ends.push_back(static_cast<float>(*number));
  }
  if (!text.empty() && (pieces.size() != 4 || ends.size() != 4 || ends[0] > ends[2] || ends[1] > ends[3])) {
    throw BadInput("refine cannot be {}. It must be a box with its lower corner first, such as 0_-2_1_2.",
                   text::quote(text));
  }
  return ends;
}

}  // namespace lateral::experts
