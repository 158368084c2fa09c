// Competitive Hebbian learning, after White (1992). The form is ours: his abstract gives only its outline.
#include <algorithm>
#include <numeric>

#include "masks/rules/steps.hpp"
#include "numerics/portable.hpp"

namespace lateral::masks {

namespace {

// y = max(0, tanh(Wᵀx)).
void respond(const Network& net, const Tuning& /*tuning*/, Pass& pass) {
  project(net.masks, pass.input, pass.state);
  for (int unit = 0; unit < net.units(); ++unit) pass.output[unit] = std::max(pass.state[unit], 0.0F);
  numerics::portable::apply(numerics::portable::Function::tanh, pass.output);
  reconstruct(net, pass.output, pass);
}

// λ_m = y_m (1 − κ Σ_{j≠m} y_j): a unit unlearns an input that its rivals answer.
void feed_back(const Network& net, const Tuning& tuning, Pass& pass) {
  const float total = std::accumulate(pass.output.begin(), pass.output.end(), 0.0F);
  for (int unit = 0; unit < net.units(); ++unit) {
    pass.feedback[unit] = pass.output[unit] * (1 - tuning.rivalry * (total - pass.output[unit]));
  }
}

// ΔW = μ x λᵀ. Only the limit stops the weights from growing.
void learn(Network& net, const Tuning& tuning, Pass& pass, Update update) {
  add_outer(net.masks, update.rate, {pass.feedback, pass.input});
  clip(net.masks, -tuning.limit, tuning.limit);
}

}  // namespace

constinit const Rule competitive_rule{
    .key = "competitive",
    .label = "Competitive, after White",
    .equation = "Δw = μ₁ x·λ, clipped at the limit, where λ = y(1 − κ Σ y) sums over the other units",
    .input_term = "μ₁ x·λ",
    .other_term = "clipping",
    .lowers_error = false,
    .respond = respond,
    .feed_back = feed_back,
    .learn = learn,
};

}  // namespace lateral::masks
