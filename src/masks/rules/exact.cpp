// The exact gradient of ‖e‖²/2 through the equilibrium: eq. 4 to 7. It differs from the paper's rule in λ alone.
#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

// Solves (I − VG)ᵀ λ = the paper's λ.
void feed_back(const Network& net, const Tuning& tuning, Pass& pass) {
  paper_rule.feed_back(net, tuning, pass);
  if (tuning.lateral == Lateral::off) return;
  find_slope(tuning.settling, pass.output, pass.slope);
  pass.system = net.lateral;
  for (int unit = 0; unit < net.units(); ++unit) {
    numerics::scale(pass.system.row(unit), -pass.slope[unit]);
    pass.system(unit, unit) += 1;
  }
  solve(pass.system, pass.feedback);
}

void learn(Network& net, const Tuning& tuning, Pass& pass, Update update) {
  paper_rule.learn(net, tuning, pass, update);
}

}  // namespace

constinit const Rule exact_rule{
    .key = "exact",
    .label = "Exact gradient",
    .equation = "Δw = μ₁(e·c + x·λ), where (I − VG)ᵀλ = Wᵀe, or GWᵀe in scheme 2",
    .input_term = "μ₁ x·λ",
    .other_term = "μ₁ e·c",
    .respond = respond_recurrently,
    .feed_back = feed_back,
    .learn = learn,
};

}  // namespace lateral::masks
