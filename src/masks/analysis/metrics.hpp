#pragma once

#include "lab/lab.hpp"
#include "masks/learner.hpp"

namespace lateral::masks {

std::vector<lab::Metric> metrics();

/// A value, or none, for each of those. `lead` is run a, or null.
Task<lab::Metrics> measure(const Learner& learner, const Learner* lead);

}  // namespace lateral::masks
