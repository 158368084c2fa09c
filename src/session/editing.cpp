#include "session/editing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/edit.hpp"

namespace lateral::session {

using experiment::Experiment;
using experiment::Presence;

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

int free_run(const Experiment& experiment) {
  const auto run = std::ranges::find(experiment.runs, Presence::absent) - experiment.runs.begin();
  if (run == max_runs) throw BadInput("Three runs are being compared already. Remove one first.");
  return static_cast<int>(run);
}

}  // namespace

Experiment with_control(Experiment experiment, std::string_view field, Step step, bool from_here) {
  const std::string_view key = field.substr(0, field.find('='));
  Address address = experiment::read_address(*experiment.lab, key);
  const Parameter& parameter = *address.parameter;
  if (parameter.timing == Timing::any_time && key == parameter.key) {
    // What is set by pointing at a figure, such as a marked region, is about the moment on screen.
    const bool is_change = step > 0 && (from_here || parameter.visibility == Visibility::hidden);
    const Timeline values = timeline(experiment, 0, parameter);
    address.at = is_change ? step : std::prev(values.upper_bound(step))->first;
  }
  return experiment::edited(std::move(experiment), address.key().append(field.substr(key.size())));
}

Experiment with_pin(Experiment experiment) {
  experiment.runs[free_run(experiment)] = Presence::pinned;
  return experiment;
}

Experiment with_control_run(Experiment experiment) {
  const int run = free_run(experiment);
  for (const Setting& setting : experiment.lab->control.differences) {
    experiment.set({.run = run, .parameter = setting.address.parameter}, setting.value);
  }
  return experiment;
}

Experiment without(Experiment experiment, std::string_view key) {
  if (key == "b" || key == "c") {
    experiment.remove_run(key.front() - 'a');
  } else {
    experiment.values.erase(experiment::read_address(*experiment.lab, key));
  }
  return experiment;
}

void hold_pinned_runs(const Experiment& before, Experiment& after) {
  for (int run = 1; run < max_runs; ++run) {
    if (before.runs[run] != Presence::pinned || after.runs[run] != Presence::pinned) continue;
    for (const Parameter* parameter : after.lab->parameters) {
      const Timeline was = timeline(before, 0, *parameter);
      const Timeline is = timeline(after, 0, *parameter);
      if (was == is) continue;
      Timeline own = timeline(after, run, *parameter);
      own.insert(was.begin(), own.empty() ? was.end() : was.lower_bound(own.begin()->first));
      for (const auto& [step, value] : own) {
        if (own == is) {
          after.values.erase({run, step, parameter});
        } else {
          after.set({run, step, parameter}, value);
        }
      }
    }
  }
}

}  // namespace lateral::session
