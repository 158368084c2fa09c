#include "experiment/describe.hpp"

#include "base/text.hpp"

namespace lateral::experiment {

std::string full_name(const Parameter& parameter) {
  return std::string(text::trim(text::format("{} {}", parameter.label, parameter.symbol)));
}

namespace {

/// The first two settings in which `own` differs from `other`: "β = 2, lateral off".
std::string brief_differences(const lab::Lab& lab, const Settings& own, const Settings& other) {
  std::vector<std::string> pieces;
  for (const Parameter* parameter : parameters_of(lab)) {
    const Value& value = own[*parameter];
    if (value == other[*parameter] || !own.applies(*parameter)) continue;
    if (pieces.size() == 2) return text::join(pieces, ", ") + ", …";
    if (std::holds_alternative<Choice>(parameter->domain)) {
      pieces.push_back(text::format("{} {}", parameter->key, write_value(value)));
    } else {
      pieces.push_back(text::format("{} = {}", parameter->symbol.empty() ? parameter->key : parameter->symbol,
                                    describe(*parameter, value)));
    }
  }
  return text::join(pieces, ", ");
}

}  // namespace

std::string describe(const Parameter& parameter, const Value& value) {
  const std::string words = describe_value(parameter, value);
  if (words.empty()) return "none";
  return words.size() > 40 ? "its own" : words;
}

std::vector<std::string> differences(const Experiment& experiment, int run) {
  std::vector<std::string> lines;
  for (const auto& [address, value] : experiment.values) {
    if (address.run != run) continue;
    const Parameter& parameter = *address.parameter;
    const Value& value_in_run_a = *experiment.find({.parameter = &parameter});
    std::string line = text::format("{}: {}", full_name(parameter), describe(parameter, *value));
    if (address.at != from_start) {
      line += text::format(" from step {}", text::readable(static_cast<double>(address.at)));
    } else if (*value == Value(std::string(lab::matched))) {
      line += " to run a's step size";
    } else if (*value != value_in_run_a) {
      line += text::format(" instead of {}", describe(parameter, value_in_run_a));
    }
    lines.push_back(std::move(line));
  }
  if (lines.empty() && run > 0) lines.emplace_back("The same as run a");
  return lines;
}

std::vector<std::string> run_labels(const Experiment& experiment, std::span<const Plan> plans) {
  if (plans.size() == 1) return {""};
  const lab::Lab& lab = *experiment.lab;
  std::vector<std::string> labels;
  for (const Plan& plan : plans) {
    const Plan& other = plans[plan.index == 0 ? 1 : 0];
    const Settings& own = plan.at(from_start);
    std::string name = lab.name_run != nullptr ? lab.name_run(own, other.at(from_start)) : "";
    if (name.empty()) name = brief_differences(lab, own, other.at(from_start));
    if (name.empty() && first_difference(plan, other)) name = plan.stages.size() > 1 ? "changed mid-run" : "unchanged";
    if (name.empty()) name = plan.index == 0 ? "this run" : "the same as a";
    labels.push_back(text::format("{}: {}", run_name(plan.index), name));
  }
  return labels;
}

}  // namespace lateral::experiment
