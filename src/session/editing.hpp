#pragma once

#include "experiment/experiment.hpp"

/// The edits that mean more than their link text. Each throws BadInput if it cannot be made.
namespace lateral::session {

/// What a control does at `step`. It moves the value that is in effect there, or, `from_here`, adds a mid-run change.
experiment::Experiment with_control(experiment::Experiment experiment, std::string_view field, Step step,
                                    bool from_here);

/// Keeps a copy of run a as the next free run.
experiment::Experiment with_pin(experiment::Experiment experiment);

/// Adds the lab's natural control as the next free run.
experiment::Experiment with_control_run(experiment::Experiment experiment);

/// Takes away a run ("b") or one mid-run change ("at500.rate").
experiment::Experiment without(experiment::Experiment experiment, std::string_view key);

/// Gives the pinned runs of `after` whatever they inherited from run a in `before` and no longer would.
void hold_pinned_runs(const experiment::Experiment& before, experiment::Experiment& after);

}  // namespace lateral::session
