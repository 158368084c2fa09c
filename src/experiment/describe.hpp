#pragma once

#include "experiment/plan.hpp"

/// Descriptions of an experiment's settings and runs, for people.
namespace lateral::experiment {

/// The label and the symbol: "Gain β".
std::string full_name(const Parameter& parameter);

/// A value as people read it. Long text, such as a user's data, is shortened to "its own".
std::string describe(const Parameter& parameter, const Value& value);

/// How a compared run differs from run a: "Gain β: 2 instead of 1".
std::vector<std::string> differences(const Experiment& experiment, int run);

/// Short names for legends, one for each plan: "b: backprop". If run a is the only run, its name is empty.
std::vector<std::string> run_labels(const Experiment& experiment, std::span<const Plan> plans);

}  // namespace lateral::experiment
