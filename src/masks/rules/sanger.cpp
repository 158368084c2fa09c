// Sanger's generalised Hebbian algorithm (1989). The masks become the principal components, in order.
#include "masks/rules/common.hpp"

namespace lateral::masks {

namespace {

class SangerRule final : public Rule {
 public:
  // y = Wᵀx.
  void respond(const Network& net, const NetworkOptions& /*options*/, Pass& pass) const override {
    respond_linearly(net, pass);
  }

  // Δw_m = μ₁ y_m (x − Σ_{j≤m} y_j w_j). Each unit learns the part of the input that the earlier units do not explain.
  void learn(Network& net, const NetworkOptions& /*options*/, Pass& pass, Update update) const override {
    Vector& unexplained = pass.input;
    for (int unit = 0; unit < net.units(); ++unit) {
      add_scaled(unexplained, -pass.output[unit], net.masks.row(unit));
      add_scaled(net.masks.row(unit), update.rate * pass.output[unit], unexplained);
    }
  }
};

}  // namespace

constinit const RuleKind sanger_rule{
    .key = "sanger",
    .label = "Sanger",
    .equation = "Δw = μ₁(x − Σ yw)·y, summed over this unit and those before it",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ (Σ yw)·y",
    .minimises_error = true,
    .make = make_rule<SangerRule>,
};

}  // namespace lateral::masks
