#pragma once

#include "experiment/experiment.hpp"

/// The edits of an experiment that do more than set a value.
namespace lateral::session {

/// Where a control's new value goes when the user moves it at `step`. Usually the new value replaces the one that is in
/// effect at that step. With `from_here`, the new value becomes a mid-run change at that step.
Address address_for_control(const experiment::Experiment& experiment, Address control, Step step, bool from_here);

/// Adds a pinned copy of run a. Throws BadInput if there are three runs already.
experiment::Experiment with_pinned_run(experiment::Experiment experiment);

/// Adds the lab's control run. Throws BadInput if there are three runs already.
experiment::Experiment with_control_run(experiment::Experiment experiment);

/// Keeps pinned runs as they were. Where an edit changed a value that a pinned run inherited from run a, the pinned run
/// gets the old value as its own.
void hold_pinned_runs(const experiment::Experiment& before, experiment::Experiment& after);

/// One of run a's mid-run changes, for the timeline.
struct ChangeMarker {
  Address address;
  std::string text;  ///< "Learning rate → 0.01".
};

std::vector<ChangeMarker> change_markers(const experiment::Experiment& experiment);

}  // namespace lateral::session
