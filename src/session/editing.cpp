#include "session/editing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/edit.hpp"

namespace lateral::session {

using experiment::Address;
using experiment::Experiment;
using experiment::from_start;
using experiment::Presence;
using lab::Step;

namespace {

/// The values that one run gives one parameter, by step.
using Timeline = std::map<Step, lab::Value>;

Timeline timeline(const Experiment& experiment, int run, const lab::Parameter& parameter) {
  Timeline values;
  if (run == 0) values[from_start] = parameter.fallback;
  for (const auto& [address, value] : experiment.values) {
    if (address.run == run && address.parameter == &parameter) values[address.at] = *value;
  }
  return values;
}

int free_run(const Experiment& experiment) {
  const auto run = std::ranges::find(experiment.runs, Presence::absent) - experiment.runs.begin();
  if (run == experiment::most_runs) throw BadInput("Three runs are being compared already. Remove one first.");
  return static_cast<int>(run);
}

}  // namespace

Experiment with_control(Experiment experiment, std::string_view field, Step step, bool from_here) {
  const std::string_view key = field.substr(0, field.find('='));
  Address address = experiment::read_address(*experiment.lab, key);
  const lab::Parameter& parameter = *address.parameter;
  if (parameter.timing == lab::Timing::any_time && key == parameter.key) {
    // What is set by pointing at a figure, such as a marked region, is about the moment on screen.
    const bool is_change = step > 0 && (from_here || parameter.place == lab::Place::hidden);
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
  const char name = experiment::run_name(free_run(experiment));
  std::vector<experiment::Field> fields = experiment::split_fields(experiment.lab->control);
  for (experiment::Field& field : fields) field.key = text::format("{}.{}", name, field.key);
  experiment::apply(experiment, fields);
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
  for (int run = 1; run < experiment::most_runs; ++run) {
    if (before.runs[run] != Presence::pinned || after.runs[run] != Presence::pinned) continue;
    for (const lab::Parameter* parameter : after.lab->parameters) {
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
