// The simplified rule of Zhang, Zhou, King and Xu: the gradient of ‖e‖²/2 with (I − VG)⁻¹ taken to be I.
#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

// λ = Wᵀe in scheme 1 (eq. 8), and GWᵀe in scheme 2 (eq. 12).
void feed_back(const Network& net, const Tuning& tuning, Pass& pass) {
  project(net.masks, pass.error, pass.feedback);
  if (tuning.scheme == Scheme::state) return;
  find_slope(tuning.settling, pass.output, pass.slope);
  for (int unit = 0; unit < net.units(); ++unit) pass.feedback[unit] *= pass.slope[unit];
}

// ΔW = μ₁(e cᵀ + x λᵀ) and ΔV = μ₂ λ yᵀ: eq. 10 and 11, the latter transposed to agree with eq. 9.
void learn(Network& net, const Tuning& tuning, Pass& pass, Update update) {
  learn_masks(net, pass, update);
  learn_lateral(net, tuning, update.lateral_rate, pass.feedback, pass.output);
}

}  // namespace

constinit const Rule paper_rule{
    .key = "paper",
    .label = "Paper's rule",
    .equation = "Δw = μ₁(e·c + x·λ), where λ = wᵀe, times f′(u) in scheme 2",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .respond = respond_recurrently,
    .feed_back = feed_back,
    .learn = learn,
};

}  // namespace lateral::masks
