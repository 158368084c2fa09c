// Sanger's generalised Hebbian algorithm (1989). It finds the principal components, in order.
#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

// Δw_m = μ y_m (x − Σ_{j≤m} y_j w_j): each unit learns what those before it leave unexplained.
void learn(Network& net, const Tuning& /*tuning*/, Pass& pass, Update update) {
  Vector& unexplained = pass.input;
  for (int unit = 0; unit < net.units(); ++unit) {
    numerics::add_scaled(unexplained, -pass.output[unit], net.masks.row(unit));
    numerics::add_scaled(net.masks.row(unit), update.rate * pass.output[unit], unexplained);
  }
}

}  // namespace

constinit const Rule sanger_rule{
    .key = "sanger",
    .label = "Sanger",
    .equation = "Δw = μ₁(x − Σ yw)·y, summed over this unit and those before it",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ (Σ yw)·y",
    .respond = respond_linearly,
    .feed_back = feed_back_output,
    .learn = learn,
};

}  // namespace lateral::masks
