#pragma once

#include "experiment/experiment.hpp"

namespace lateral::experiment {

/// One run's settings from start to end, with everything that it inherits filled in.
struct Plan {
  int index = 0;
  std::map<Step, Settings> stages;  ///< By the step from which they hold; the first is `from_start`.
  lab::RunLength run_length;

  [[nodiscard]] const Settings& at(Step step) const { return std::prev(stages.upper_bound(step))->second; }

  /// This run's step at the epoch where `lead` has made `step` updates, or its end if that comes first.
  [[nodiscard]] Step step_beside(const Plan& lead, Step step) const;
};

/// The plan of every run, a first. Throws BadInput if the experiment cannot be run.
std::vector<Plan> make_plans(const Experiment& experiment);

/// Takes out the mid-run changes that lie past their run's end, and says how many there were.
int drop_late_changes(Experiment& experiment);

/// The first step at which two plans' runs may differ; `from_start` if their starts do, and none if they never do.
std::optional<Step> first_difference(const Plan& one, const Plan& other);

/// What the link sets to no effect.
std::vector<std::string> warnings_about(const Experiment& experiment, std::span<const Plan> plans);

}  // namespace lateral::experiment
