#pragma once

#include "experiment/experiment.hpp"

namespace lateral::experiment {

/// One run's settings from its start to its end, with everything that it inherits from run a filled in.
struct Plan {
  int index = 0;                    ///< Which run this is.
  std::map<Step, Settings> stages;  ///< The settings, by the step at which they take effect. The first is `from_start`.
  lab::RunLength run_length;

  /// The settings in effect at a step.
  [[nodiscard]] const Settings& at(Step step) const { return std::prev(stages.upper_bound(step))->second; }

  /// Converts a step of another run into this run's step at the same epoch, or into its last step if it ends sooner.
  [[nodiscard]] Step step_at_same_epoch(const Plan& other, Step step) const;
};

/// The plan of every run, starting with run a. Throws BadInput if the experiment cannot be run.
std::vector<Plan> make_plans(const Experiment& experiment);

/// Removes the mid-run changes that lie past the end of their run, and returns how many there were.
int drop_late_changes(Experiment& experiment);

/// The first step at which two plans have different settings, or nothing if they never do. It may be `from_start`.
std::optional<Step> first_difference(const Plan& one, const Plan& other);

/// A warning for each of the experiment's values that has no effect.
std::vector<std::string> warnings_about(const Experiment& experiment, std::span<const Plan> plans);

}  // namespace lateral::experiment
