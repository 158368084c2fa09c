#include "experiment/experiment.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

std::string Address::key() const {
  std::string prefix = run == 0 ? "" : text::format("{}.", run_name(run));
  if (at != from_start) prefix += text::format("at{}.", at);
  return prefix.append(parameter->key);
}

std::strong_ordering Address::operator<=>(const Address& other) const {
  return std::tie(run, at, parameter->key) <=> std::tie(other.run, other.at, other.parameter->key);
}

void Experiment::set(const Address& address, lab::Value value) {
  if (address.parameter->timing == lab::Timing::view) {
    view.set(*address.parameter, std::move(value));
  } else if (address.run == 0 && address.at == from_start && value == address.parameter->fallback) {
    values.erase(address);
  } else {
    values[address] = std::make_shared<const lab::Value>(std::move(value));
    if (runs[address.run] == Presence::absent) runs[address.run] = Presence::following;
  }
}

void Experiment::remove_run(int run) {
  std::erase_if(values, [&](const auto& entry) { return entry.first.run == run; });
  runs[run] = Presence::absent;
}

void Experiment::remove_changes(int run, Step at) {
  std::erase_if(values, [&](const auto& entry) { return entry.first.run == run && entry.first.at == at; });
}

const lab::Value* Experiment::find(const Address& address) const {
  if (const auto entry = values.find(address); entry != values.end()) return entry->second.get();
  return address.run == 0 && address.at == from_start ? &address.parameter->fallback : nullptr;
}

bool Experiment::same_runs(const Experiment& other) const {
  return preset == other.preset && runs == other.runs &&
         std::ranges::equal(values, other.values, [](const auto& mine, const auto& theirs) {
           return mine.first == theirs.first && (mine.second == theirs.second || *mine.second == *theirs.second);
         });
}

std::vector<const lab::Parameter*> parameters_of(const lab::Lab& lab) {
  std::vector<const lab::Parameter*> parameters = lab.parameters;
  parameters.push_back(&lab::seed);
  parameters.insert(parameters.end(), view::all().begin(), view::all().end());
  return parameters;
}

const lab::Parameter* find_parameter(const lab::Lab& lab, std::string_view key) {
  const auto parameters = parameters_of(lab);
  const auto found = std::ranges::find(parameters, key, &lab::Parameter::key);
  return found == parameters.end() ? nullptr : *found;
}

}  // namespace lateral::experiment
