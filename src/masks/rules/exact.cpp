// The exact gradient of ‖e‖²/2 through the equilibrium (eq. 4 to 7). It differs from the paper's rule only in λ.
#include "masks/rules/paper.hpp"

namespace lateral::masks {

namespace {

class ExactRule final : public PaperRule {
 public:
  // Solves (I − VG)ᵀλ = λ₀, where λ₀ is the feedback of the paper's rule.
  void compute_feedback(const Network& net, const NetworkOptions& options, Pass& pass) const override {
    PaperRule::compute_feedback(net, options, pass);
    if (options.lateral == LateralMode::off) return;
    compute_slope(options.settling, pass.output, pass.slope);
    Matrix& system = pass.scratch_matrix;
    system = net.lateral;
    for (int unit = 0; unit < net.units(); ++unit) {
      scale(system.row(unit), -pass.slope[unit]);
      system[unit, unit] += 1;
    }
    solve(system, pass.feedback);
  }
};

}  // namespace

constinit const RuleKind exact_rule{
    .key = "exact",
    .label = "Exact gradient",
    .equation = "Δw = μ₁(e·c + x·λ), where (I − VG)ᵀλ = Wᵀe, or GWᵀe in scheme 2",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .is_lmser = true,
    .has_lateral_weights = true,
    .minimises_error = true,
    .make = make_rule<ExactRule>,
};

}  // namespace lateral::masks
