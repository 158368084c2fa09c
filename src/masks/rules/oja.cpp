// Oja's subspace rule (1989). The masks come to span the principal subspace, in no particular basis.
#include "masks/rules/common.hpp"

namespace lateral::masks {

namespace {

class OjaRule final : public Rule {
 public:
  // y = Wᵀx.
  void respond(const Network& net, const NetworkOptions& /*options*/, Pass& pass) const override {
    respond_linearly(net, pass);
  }

  // ΔW = μ₁(x − Wy)yᵀ.
  void learn(Network& net, const NetworkOptions& /*options*/, Pass& pass, Update update) const override {
    add_outer(net.masks, update.rate, {pass.output, pass.error});
  }
};

}  // namespace

constinit const RuleKind oja_rule{
    .key = "oja",
    .label = "Oja",
    .equation = "Δw = μ₁(x − Wy)·y",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ Wy·y",
    .minimises_error = true,
    .make = make_rule<OjaRule>,
};

}  // namespace lateral::masks
