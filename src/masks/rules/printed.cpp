// The paper's rule as it was printed, with its two misprints. Both are in ΔV.
#include "masks/rules/paper.hpp"

namespace lateral::masks {

namespace {

class PrintedRule final : public PaperRule {
 public:
  void learn(Network& net, const NetworkOptions& options, Pass& pass, Update update) const override {
    if (options.scheme == Scheme::state) {
      // Eq. 11: ΔV = μ₂ y λᵀ, which is the transpose of eq. 9.
      learn_lateral(net, options, update.lateral_rate, pass.output, pass.feedback);
    } else {
      // Eq. 13: ΔV_ij = μ₂ (Wᵀe)_i f(u_i) f′(u_j), in which f and f′ have swapped their indices.
      Vector& receiver_factor = pass.scratch_vector;
      project(net.masks, pass.error, receiver_factor);
      for (int unit = 0; unit < net.units(); ++unit) receiver_factor[unit] *= pass.output[unit];
      learn_lateral(net, options, update.lateral_rate, receiver_factor, pass.slope);
    }
    learn_masks(net, pass, update.rate);
  }
};

}  // namespace

constinit const RuleKind printed_rule{
    .key = "printed",
    .label = "As misprinted",
    .equation = "Δw = μ₁(e·c + x·λ), as in the paper's rule: the misprints are in ΔV",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .is_lmser = true,
    .has_lateral_weights = true,
    .minimises_error = true,
    .make = make_rule<PrintedRule>,
};

}  // namespace lateral::masks
