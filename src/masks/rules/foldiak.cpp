// Földiák's sparse coding network (1990): Hebbian masks, anti-Hebbian lateral weights and adaptive thresholds.
#include <algorithm>
#include <limits>

#include "masks/rules/steps.hpp"

namespace lateral::masks {

namespace {

constexpr float gain = 10;
constexpr float dt = 0.2F;
constexpr float threshold_rate = 0.02F;

// At first only the thresholds move, and faster.
constexpr Step warm_up = 100;
constexpr float warm_up_rate = 0.1F;

void start(Matrix& masks, numerics::Random& random) {
  for (int unit = 0; unit < masks.rows(); ++unit) {
    for (float& weight : masks.row(unit)) weight = random.uniform();
    numerics::normalise(masks.row(unit));
  }
}

// ẏ = −y + σ(10(Wᵀx + Vy − t)) from y = 0. A unit fires if it ends above ½.
void respond(const Network& net, const Tuning& tuning, Pass& pass) {
  project(net.masks, pass.input, pass.drive);
  numerics::add_scaled(pass.drive, -1, net.thresholds);
  std::ranges::fill(pass.state, 0.0F);
  Settling settling = tuning.settling;
  settling.dynamics = Dynamics::rate;
  settling.gain = gain;
  settling.dt = dt;
  settle(net, settling, pass);
  for (float& output : pass.output) output = output > 0.5F ? 1 : 0;
  reconstruct(net, pass.output, pass);
}

// Δt = 0.02(y − p);  Δw_m = μ₁ y_m (x − w_m);  ΔV_ij = −μ₂(y_i y_j − p²), kept at or below 0.
void learn(Network& net, const Tuning& tuning, Pass& pass, Update update) {
  const bool warm = update.step >= warm_up;
  for (int unit = 0; unit < net.units(); ++unit) {
    net.thresholds[unit] += (warm ? threshold_rate : warm_up_rate) * (pass.output[unit] - tuning.activity);
    if (warm && pass.output[unit] > 0) numerics::move_towards(net.masks.row(unit), update.rate, pass.input);
  }
  if (!warm) return;
  Vector& activity = pass.scratch;
  std::ranges::fill(activity, tuning.activity);
  learn_lateral(net, tuning, -update.lateral_rate, pass.output, pass.output);
  learn_lateral(net, tuning, update.lateral_rate, activity, activity);
  clip(net.lateral, std::numeric_limits<float>::lowest(), 0);
}

}  // namespace

constinit const Rule foldiak_rule{
    .key = "foldiak",
    .label = "Földiák",
    .equation = "Δw = μ₁(x − w)·y, where y is 0 or 1",
    .input_term = "μ₁ x·y",
    .other_term = "−μ₁ w·y",
    .lowers_error = false,
    .respond = respond,
    .feed_back = feed_back_output,
    .learn = learn,
    .start = start,
};

}  // namespace lateral::masks
