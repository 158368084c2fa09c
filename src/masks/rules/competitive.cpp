// Competitive Hebbian learning, after White (1992). His abstract gives only an outline, so the equations are our own.
#include <algorithm>
#include <numeric>

#include "masks/rules/common.hpp"
#include "numerics/portable.hpp"

namespace lateral::masks {

namespace {

const Parameter limit{
    .key = "limit",
    .label = "Weight limit",
    .help = "No weight may grow beyond this size. The paper does without such a limit.",
    .domain = RealRange{.low = 0.01, .high = 2, .logarithmic = true},
    .default_value = 0.2,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when(parameter::rule, {&competitive_rule})},
};

const Parameter rivalry{
    .key = "rivalry",
    .label = "Rivalry",
    .symbol = "κ",
    .help = "How strongly the other units' activity turns learning into unlearning.",
    .domain = RealRange{.low = 0, .high = 20, .logarithmic = true},
    .default_value = 4.0,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when(parameter::rule, {&competitive_rule})},
};

class CompetitiveRule final : public Rule {
 public:
  explicit CompetitiveRule(const Settings& settings) : limit_(settings.real(limit)), rivalry_(settings.real(rivalry)) {}

  // y = max(0, tanh(Wᵀx)).
  void respond(const Network& net, const NetworkOptions& /*options*/, Pass& pass) const override {
    project(net.masks, pass.input, pass.state);
    for (int unit = 0; unit < net.units(); ++unit) pass.output[unit] = std::max(pass.state[unit], 0.0F);
    numerics::portable::apply(numerics::portable::Function::tanh, pass.output);
    reconstruct(net, pass.output, pass);
  }

  // λ_m = y_m (1 − κ Σ_{j≠m} y_j). A unit unlearns an input to which the other units respond.
  void compute_feedback(const Network& net, const NetworkOptions& /*options*/, Pass& pass) const override {
    const float total = std::accumulate(pass.output.begin(), pass.output.end(), 0.0F);
    for (int unit = 0; unit < net.units(); ++unit) {
      pass.feedback[unit] = pass.output[unit] * (1 - rivalry_ * (total - pass.output[unit]));
    }
  }

  // ΔW = μ₁ x λᵀ. Only the limit stops the weights from growing.
  void learn(Network& net, const NetworkOptions& /*options*/, Pass& pass, Update update) const override {
    add_outer(net.masks, update.rate, {pass.feedback, pass.input});
    clip(net.masks, -limit_, limit_);
  }

 private:
  float limit_;
  float rivalry_;  ///< κ
};

}  // namespace

constinit const RuleKind competitive_rule{
    .key = "competitive",
    .label = "Competitive, after White",
    .equation = "Δw = μ₁ x·λ, clipped at the limit, where λ = y(1 − κ Σ y) sums over the other units",
    .input_term = "μ₁ x·λ",
    .other_term = "clipping",
    .parameters = {&limit, &rivalry},
    .make = make_rule<CompetitiveRule>,
};

}  // namespace lateral::masks
