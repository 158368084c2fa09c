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
  if (const auto start = rules[settings.choice(parameter::rule)]->start) {
    start(net.masks, random);
  } else {
    fill_normal(net.masks, settings.real(parameter::spread), random);
    fill_normal(net.lateral, settings.real(parameter::spread), Random(settings.seed(), Stream::lateral));
  }
  return net;
}

Tuning tuning_of(const Settings& settings) {
  const auto lateral =
      settings.applies(parameter::lateral) ? settings.choice<Lateral>(parameter::lateral) : Lateral::off;
  // The settling controls do not apply without lateral weights, and so must have no effect.
  const Settings controls = lateral == Lateral::off ? Settings() : settings;
  return {.settling = {.activation = settings.choice<Activation>(parameter::activation),
                       .gain = settings.real(parameter::beta),
                       .dt = controls.real(parameter::dt),
                       .tolerance = controls.real(parameter::tolerance),
                       .iterations = controls.integer(parameter::iterations)},
          .scheme = settings.choice<Scheme>(parameter::scheme),
          .lateral = lateral,
          .self_inhibition = controls.real(parameter::self_inhibition),
          .activity = settings.real(parameter::activity),
          .rivalry = settings.real(parameter::rivalry),
          .limit = settings.real(parameter::limit)};
}

}  // namespace

Learner::Learner(const Settings& settings) : net(initial_network(settings)) {
  tune(settings);
}

void Learner::tune(const Settings& settings) {
  rule = rules[settings.choice(parameter::rule)];
  tuning = tuning_of(settings);
  source = Source::of(settings);
  const float fixed = tuning.lateral == Lateral::fixed ? 0 - settings.real(parameter::inhibition) : 0;
  for (int unit = 0; unit < net.units(); ++unit) {
    if (tuning.lateral != Lateral::learned) std::ranges::fill(net.lateral.row(unit), fixed);
    net.lateral(unit, unit) = 0 - tuning.self_inhibition;
  }
}

}  // namespace lateral::masks
