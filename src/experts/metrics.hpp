#pragma once

#include "experts/model.hpp"

namespace lateral::experts {

std::vector<lab::Metric> metrics();

/// Whether a run is a bank of two or more experts along θ, so that its weights are curves W(θ).
bool has_weight_curves(const Model& model);

}  // namespace lateral::experts
