#include "masks/learner.hpp"

#include <algorithm>

#include "masks/parameters.hpp"
#include "numerics/normal.hpp"

namespace lateral::masks {

namespace {

using numerics::Random;
using numerics::Stream;

void fill_normal(Matrix& weights, float deviation, Random random) {
  for (int row = 0; row < weights.rows(); ++row) add_normal(weights.row(row), deviation, random);
}

Network initial_network(const Settings& settings) {
  const int units = settings.integer(parameter::units);
  const int side = settings.integer(parameter::side);
  Network net{.masks = Matrix(units, side * side), .lateral = Matrix(units, units), .thresholds = Vector(units)};
  Random random(settings.seed(), Stream::weights);
  if (const auto initialise_masks = settings.choice(parameter::rule)->initialise_masks) {
    initialise_masks(net.masks, random);
  } else {
    fill_normal(net.masks, settings.real(parameter::spread), random);
    fill_normal(net.lateral, settings.real(parameter::spread), Random(settings.seed(), Stream::lateral));
  }
  return net;
}

NetworkOptions network_options(const Settings& settings) {
  const auto lateral = settings.applies(parameter::lateral) ? settings.choice(parameter::lateral) : LateralMode::off;
  // Without lateral weights, the settling parameters and the self-inhibition do not apply, so their defaults are used.
  const Settings in_effect = lateral == LateralMode::off ? Settings() : settings;
  return {.settling = {.activation = settings.choice(parameter::activation),
                       .gain = settings.real(parameter::beta),
                       .dt = in_effect.real(parameter::dt),
                       .tolerance = in_effect.real(parameter::tolerance),
                       .iterations = in_effect.integer(parameter::iterations)},
          .scheme = settings.choice(parameter::scheme),
          .lateral = lateral,
          .self_inhibition = in_effect.real(parameter::self_inhibition)};
}

}  // namespace

Learner::Learner(const Settings& settings) : net(initial_network(settings)) {
  apply_settings(settings);
}

void Learner::apply_settings(const Settings& settings) {
  rule_kind = settings.choice(parameter::rule);
  rule = rule_kind->make(settings);
  options = network_options(settings);
  sampler = Sampler::for_settings(settings);
  // Writing 0 − x instead of −x avoids a negative zero, which would change the run's hash.
  const float fixed_weight = options.lateral == LateralMode::fixed ? 0 - settings.real(parameter::inhibition) : 0;
  for (int unit = 0; unit < net.units(); ++unit) {
    if (options.lateral != LateralMode::learned) std::ranges::fill(net.lateral.row(unit), fixed_weight);
    net.lateral[unit, unit] = 0 - options.self_inhibition;
  }
}

}  // namespace lateral::masks
