// Földiák's sparse coding network (1990): Hebbian masks, anti-Hebbian lateral weights and adaptive thresholds.
#include <algorithm>
#include <limits>

#include "masks/rules/common.hpp"

namespace lateral::masks {

namespace {

const Parameter activity{
    .key = "activity",
    .label = "Target activity",
    .symbol = "p",
    .help = "The share of inputs for which each unit should fire.",
    .domain = RealRange{.low = 0.005, .high = 0.5, .logarithmic = true},
    .default_value = 0.0625,
    .timing = Timing::any_time,
    .visibility = Visibility::main,
    .applies_when = {when(parameter::rule, {&foldiak_rule})},
};

constexpr float gain = 10;
constexpr float time_step = 0.2F;
constexpr float threshold_rate = 0.02F;

// During the warm-up only the thresholds learn, and at a higher rate.
constexpr Step warm_up_steps = 100;
constexpr float warm_up_rate = 0.1F;

void initialise_masks(Matrix& masks, numerics::Random& random) {
  for (int unit = 0; unit < masks.rows(); ++unit) {
    for (float& weight : masks.row(unit)) weight = random.uniform();
    normalise(masks.row(unit));
  }
}

class FoldiakRule final : public Rule {
 public:
  explicit FoldiakRule(const Settings& settings) : activity_(settings.real(activity)) {}

  // ẏ = −y + σ(10(Wᵀx + Vy − t)), starting from y = 0. A unit fires if its y ends above ½.
  void respond(const Network& net, const NetworkOptions& options, Pass& pass) const override {
    project(net.masks, pass.input, pass.drive);
    numerics::add_scaled(pass.drive, -1, net.thresholds);
    std::ranges::fill(pass.state, 0.0F);
    SettlingOptions settling = options.settling;
    settling.dynamics = Dynamics::firing_rate;
    settling.gain = gain;
    settling.dt = time_step;
    settle(net, settling, pass);
    for (float& output : pass.output) output = output > 0.5F ? 1 : 0;
    reconstruct(net, pass.output, pass);
  }

  void learn(Network& net, const NetworkOptions& options, Pass& pass, Update update) const override {
    const bool warming_up = update.step < warm_up_steps;

    // Δt = 0.02(y − p).
    for (int unit = 0; unit < net.units(); ++unit) {
      net.thresholds[unit] += (warming_up ? warm_up_rate : threshold_rate) * (pass.output[unit] - activity_);
    }
    if (warming_up) return;

    // Δw_m = μ₁ y_m (x − w_m).
    for (int unit = 0; unit < net.units(); ++unit) {
      if (pass.output[unit] > 0) move_towards(net.masks.row(unit), update.rate, pass.input);
    }

    // ΔV_ij = −μ₂(y_i y_j − p²), and V stays at or below 0.
    Vector& target_activity = pass.scratch_vector;
    std::ranges::fill(target_activity, activity_);
    learn_lateral(net, options, -update.lateral_rate, pass.output, pass.output);
    learn_lateral(net, options, update.lateral_rate, target_activity, target_activity);
    clip(net.lateral, std::numeric_limits<float>::lowest(), 0);
  }

 private:
  float activity_;  ///< p
};

}  // namespace

constinit const RuleKind foldiak_rule{
    .key = "foldiak",
    .label = "Földiák",
    .equation = "Δw = μ₁(x − w)·y, where y is 0 or 1",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ w·y",
    .has_lateral_weights = true,
    .parameters = {&activity},
    .initialise_masks = initialise_masks,
    .make = make_rule<FoldiakRule>,
};

}  // namespace lateral::masks
