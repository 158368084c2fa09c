#pragma once

#include "lab/lab.hpp"
#include "masks/learner.hpp"

namespace lateral::masks {

/// The keys, labels and help of the lab's metrics.
std::vector<lab::Metric> metrics();

/// Computes every metric. `run_a` is the learner to compare with, or null if this is run a.
Task<lab::Metrics> measure(const Learner& learner, const Learner* run_a);

}  // namespace lateral::masks
