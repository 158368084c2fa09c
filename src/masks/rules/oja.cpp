// Oja's subspace rule (1989). It finds the principal subspace, in no particular basis.
#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

// ΔW = μ (x − Wy) yᵀ.
void learn(Network& net, const Tuning& /*tuning*/, Pass& pass, Update update) {
  add_outer(net.masks, update.rate, {pass.output, pass.error});
}

}  // namespace

constinit const Rule oja_rule{
    .key = "oja",
    .label = "Oja",
    .equation = "Δw = μ₁(x − Wy)·y",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ Wy·y",
    .respond = respond_linearly,
    .feed_back = feed_back_output,
    .learn = learn,
};

}  // namespace lateral::masks
