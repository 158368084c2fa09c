#pragma once

#include "experiment/experiment.hpp"

/// The view parameters whose text names things that belong to a lab: figures, controls and metrics.
namespace lateral::experiment {

/// The keys in a list such as "masks_error", in lower case and without repeats. Commas separate keys too.
std::vector<std::string> split_keys(std::string_view list);

/// The key of the enlarged figure, in lower case. It is empty if no figure is enlarged.
std::string enlarged_key(const Experiment& experiment);

/// The metric that seeds and sweeps show. Throws BadInput if the lab has no such metric.
const lab::Metric& chosen_metric(const Experiment& experiment);

/// Throws BadInput if the view names a figure, control, metric or sweep that the lab does not have. A key in `controls`
/// may belong to any of `labs`, because a teacher's choice of controls stays when the student changes lab.
void check_view(const Experiment& experiment, lab::Labs labs);

}  // namespace lateral::experiment
