#pragma once

#include "experiment/experiment.hpp"

/// Changing an experiment. These functions check each value by itself; make_plans checks that the values go together.
namespace lateral::experiment {

/// A copy of the experiment with the edit made. Throws BadInput if a value is not allowed at its address.
Experiment edited(Experiment experiment, const Edit& edit);

/// Whether this parameter is the lab's learning rate. Only that parameter may have the value lab::matched, which asks
/// for steps as large as run a's.
bool can_be_matched(const lab::Lab& lab, const Parameter& parameter);

/// Refuses an address in run a, because only runs b and c can match their rate to run a's.
Expected<void> check_can_match_run_a(const Address& address);

}  // namespace lateral::experiment
