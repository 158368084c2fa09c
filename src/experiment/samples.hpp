#pragma once

#include <functional>

#include "experiment/plan.hpp"

namespace lateral::experiment {

/// Writes the samples of a run's first `steps` updates as a `.npy` file, by calling `write` with one piece after
/// another. The run must not diverge before `steps`. It is trained again, so that only one sample is ever in memory.
void write_samples(const lab::Lab& lab, const Plan& plan, Step steps,
                   const std::function<void(std::string_view)>& write);

}  // namespace lateral::experiment
