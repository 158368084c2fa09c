#pragma once

#include "experts/model.hpp"

namespace lateral::experts {

/// Returns the descriptions of the metrics that ExpertsModel::measure computes.
std::vector<lab::Metric> metrics();

/// Whether a run is a bank of two or more experts along θ, so that its weights are curves W(θ).
bool has_weight_curves(const ExpertsModel& model);

}  // namespace lateral::experts
