#include "session/editing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/describe.hpp"

namespace lateral::session {

using experiment::Experiment;
using experiment::RunMode;

namespace {

/// The values that one run gives one parameter, by step.
using Timeline = std::map<Step, Value>;

Timeline timeline(const Experiment& experiment, int run, const Parameter& parameter) {
  Timeline values;
  if (run == 0) values[from_start] = parameter.default_value;
  for (const auto& [address, value] : experiment.values) {
    if (address.run == run && address.parameter == &parameter) values[address.at] = *value;
  }
  return values;
}

int first_absent_run(const Experiment& experiment) {
  const auto run = std::ranges::find(experiment.runs, RunMode::absent) - experiment.runs.begin();
  if (run == max_runs) throw BadInput("Three runs are being compared already. Remove one first.");
  return static_cast<int>(run);
}

}  // namespace

Address address_for_control(const Experiment& experiment, Address control, Step step, bool from_here) {
  const Parameter& parameter = *control.parameter;
  // The address is used as it is if the parameter cannot change mid-run, or if it already names a run or a step.
  if (parameter.timing != Timing::any_time || control != Address{.parameter = &parameter}) return control;
  // A hidden parameter is set by pointing at a figure, such as by marking a region, and such an edit always starts at
  // the current step.
  const bool adds_change = step > 0 && (from_here || parameter.visibility == Visibility::hidden);
  const Timeline values = timeline(experiment, 0, parameter);
  control.at = adds_change ? step : std::prev(values.upper_bound(step))->first;
  return control;
}

Experiment with_pinned_run(Experiment experiment) {
  experiment.runs[first_absent_run(experiment)] = RunMode::pinned;
  return experiment;
}

Experiment with_control_run(Experiment experiment) {
  const int run = first_absent_run(experiment);
  for (const Setting& setting : experiment.lab->control.differences) {
    experiment.set({.run = run, .parameter = setting.address.parameter}, setting.value);
  }
  return experiment;
}

void hold_pinned_runs(const Experiment& before, Experiment& after) {
  for (int run = 1; run < max_runs; ++run) {
    if (before.runs[run] != RunMode::pinned || after.runs[run] != RunMode::pinned) continue;
    for (const Parameter* parameter : after.lab->parameters) {
      const Timeline run_a_before = timeline(before, 0, *parameter);
      const Timeline run_a_after = timeline(after, 0, *parameter);
      if (run_a_before == run_a_after) continue;
      Timeline own = timeline(after, run, *parameter);
      // Copy run a's old values for the steps before the pinned run's first own value, since those were inherited.
      own.insert(run_a_before.begin(), own.empty() ? run_a_before.end() : run_a_before.lower_bound(own.begin()->first));
      // If the pinned run is now the same as run a again, it needs no values of its own.
      for (const auto& [step, value] : own) {
        if (own == run_a_after) {
          after.values.erase({run, step, parameter});
        } else {
          after.set({run, step, parameter}, value);
        }
      }
    }
  }
}

std::vector<ChangeMarker> change_markers(const Experiment& experiment) {
  std::vector<ChangeMarker> markers;
  for (const auto& [address, value] : experiment.values) {
    if (address.run != 0 || address.at == from_start) continue;
    const Parameter& parameter = *address.parameter;
    markers.push_back({address, text::format("{} → {}", parameter.label, experiment::describe(parameter, *value))});
  }
  return markers;
}

}  // namespace lateral::session
