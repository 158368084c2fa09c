#pragma once

#include <functional>

#include "experiment/plan.hpp"

namespace lateral::experiment {

/// Gives `write` the pieces of a `.npy` file of what a run trains on in its first `steps` updates, which it must be
/// able to make. It trains the run again one update at a time, so that no more than a sample is ever in memory.
void write_samples(const lab::Lab& lab, const Plan& plan, Step steps,
                   const std::function<void(std::string_view)>& write);

}  // namespace lateral::experiment
