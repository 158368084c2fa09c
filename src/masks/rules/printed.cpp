// The paper's rule with its two misprints, both in ΔV.
#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

void feed_back(const Network& net, const Tuning& tuning, Pass& pass) {
  paper_rule.feed_back(net, tuning, pass);
  if (tuning.scheme == Scheme::output) project(net.masks, pass.error, pass.echo);
}

void learn(Network& net, const Tuning& tuning, Pass& pass, Update update) {
  learn_masks(net, pass, update);
  if (tuning.scheme == Scheme::state) {
    // Eq. 11: ΔV = μ₂ y λᵀ, the transpose of eq. 9.
    learn_lateral(net, tuning, update.lateral_rate, pass.output, pass.feedback);
  } else {
    // Eq. 13: ΔV_ij = μ₂ (Wᵀe)_i f(u_i) f′(u_j), where f and f′ have swapped their indices.
    for (int unit = 0; unit < net.units(); ++unit) pass.echo[unit] *= pass.output[unit];
    learn_lateral(net, tuning, update.lateral_rate, pass.echo, pass.slope);
  }
}

}  // namespace

constinit const Rule printed_rule{
    .key = "printed",
    .label = "As misprinted",
    .equation = "Δw = μ₁(e·c + x·λ), as in the paper's rule: the misprints are in ΔV",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .respond = respond_recurrently,
    .feed_back = feed_back,
    .learn = learn,
};

}  // namespace lateral::masks
