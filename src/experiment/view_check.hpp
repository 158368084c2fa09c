#pragma once

#include "experiment/experiment.hpp"

namespace lateral::experiment {

/// The keys in a view parameter such as `figures=masks_error`, in lower case.
std::vector<std::string> listed_keys(const Experiment& experiment, const Parameter& parameter);

/// The key of the figure that fills the stage, in lower case, or nothing.
std::string enlarged_key(const Experiment& experiment);

/// The metric that seeds and sweeps show. Throws BadInput.
const lab::Metric& chosen_metric(const Experiment& experiment);

/// Throws BadInput if the view names a figure, control, metric or sweep that this lab does not have.
void check_view(const Experiment& experiment);

}  // namespace lateral::experiment
