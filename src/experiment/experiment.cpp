#include "experiment/experiment.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

void Experiment::set(const Address& address, Value value) {
  if (address.parameter->timing == Timing::view) {
    view.set(*address.parameter, std::move(value));
  } else if (address.run == 0 && address.at == from_start && value == address.parameter->default_value) {
    values.erase(address);
  } else {
    values[address] = std::make_shared<const Value>(std::move(value));
    if (runs[address.run] == RunMode::absent) runs[address.run] = RunMode::following;
  }
}

void Experiment::remove_run(int run) {
  std::erase_if(values, [&](const auto& entry) { return entry.first.run == run; });
  runs[run] = RunMode::absent;
}

void Experiment::remove_changes(int run, Step at) {
  std::erase_if(values, [&](const auto& entry) { return entry.first.run == run && entry.first.at == at; });
}

const Value* Experiment::find(const Address& address) const {
  if (const auto entry = values.find(address); entry != values.end()) return entry->second.get();
  return address.run == 0 && address.at == from_start ? &address.parameter->default_value : nullptr;
}

bool Experiment::same_runs(const Experiment& other) const {
  return preset == other.preset && runs == other.runs &&
         std::ranges::equal(values, other.values, [](const auto& mine, const auto& theirs) {
           return mine.first == theirs.first && (mine.second == theirs.second || *mine.second == *theirs.second);
         });
}

std::vector<const Parameter*> parameters_of(const lab::Lab& lab) {
  std::vector<const Parameter*> parameters = lab.parameters;
  parameters.push_back(&seed_parameter);
  parameters.insert(parameters.end(), view::all().begin(), view::all().end());
  return parameters;
}

const Parameter* find_parameter(const lab::Lab& lab, std::string_view key) {
  const auto parameters = parameters_of(lab);
  const auto found = std::ranges::find(parameters, key, &Parameter::key);
  return found == parameters.end() ? nullptr : *found;
}

}  // namespace lateral::experiment
