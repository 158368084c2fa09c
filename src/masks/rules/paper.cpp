// The simplified rule of Zhang, Zhou, King and Xu: the gradient of ‖e‖²/2, with (I − VG)⁻¹ approximated by I.
#include "masks/rules/paper.hpp"

namespace lateral::masks {

// Eq. 1: u̇ = −u + V f(u) + Wᵀx, starting from u = Wᵀx. The code is u in scheme 1, and f(u) in scheme 2.
void PaperRule::respond(const Network& net, const NetworkOptions& options, Pass& pass) const {
  project(net.masks, pass.input, pass.drive);
  pass.state = pass.drive;
  settle(net, options.settling, pass);
  reconstruct(net, options.scheme == Scheme::state ? pass.state : pass.output, pass);
}

// λ = Wᵀe in scheme 1 (eq. 8), and λ = GWᵀe in scheme 2 (eq. 12).
void PaperRule::compute_feedback(const Network& net, const NetworkOptions& options, Pass& pass) const {
  project(net.masks, pass.error, pass.feedback);
  if (options.scheme == Scheme::state) return;
  compute_slope(options.settling, pass.output, pass.slope);
  for (int unit = 0; unit < net.units(); ++unit) pass.feedback[unit] *= pass.slope[unit];
}

// ΔW = μ₁(e cᵀ + x λᵀ): eq. 10 in scheme 1, and eq. 12 in scheme 2.
void PaperRule::learn_masks(Network& net, const Pass& pass, float rate) {
  add_outer(net.masks, rate, {pass.code, pass.error}, {pass.feedback, pass.input});
}

// ΔV = μ₂ λ yᵀ: eq. 11, transposed to agree with eq. 9.
void PaperRule::learn(Network& net, const NetworkOptions& options, Pass& pass, Update update) const {
  learn_masks(net, pass, update.rate);
  learn_lateral(net, options, update.lateral_rate, pass.feedback, pass.output);
}

constinit const RuleKind paper_rule{
    .key = "paper",
    .label = "Paper's rule",
    .equation = "Δw = μ₁(e·c + x·λ), where λ = wᵀe, times f′(u) in scheme 2",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .is_lmser = true,
    .has_lateral_weights = true,
    .minimises_error = true,
    .make = make_rule<PaperRule>,
};

}  // namespace lateral::masks
