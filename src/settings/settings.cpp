#include "settings/settings.hpp"

#include <algorithm>

namespace lateral {

Settings::Settings(std::initializer_list<Setting> settings) {
  for (const Setting& setting : settings) set(*setting.address.parameter, setting.value);
}

void Settings::set(const Parameter& parameter, Value value) {
  set(parameter, std::make_shared<const Value>(std::move(value)));
}

void Settings::set(const Parameter& parameter, std::shared_ptr<const Value> value) {
  erase(parameter);
  values_.emplace_back(&parameter, std::move(value));
}

void Settings::erase(const Parameter& parameter) {
  std::erase_if(values_, [&](const auto& entry) { return entry.first == &parameter; });
}

bool Settings::has(const Parameter& parameter) const {
  return std::ranges::any_of(values_, [&](const auto& entry) { return entry.first == &parameter; });
}

const Value& Settings::operator[](const Parameter& parameter) const {
  for (const auto& [known, value] : values_) {
    if (known == &parameter) return *value;
  }
  return parameter.default_value;
}

bool Settings::applies(const Parameter& parameter) const {
  return std::ranges::all_of(parameter.applies_when, [&](const Condition& condition) {
    return applies(*condition.parameter) && condition.holds((*this)[*condition.parameter]);
  });
}

bool Settings::operator==(const Settings& other) const {
  const auto agrees = [&](const auto& entry) {
    const Value& mine = (*this)[*entry.first];
    const Value& theirs = other[*entry.first];
    return &mine == &theirs || mine == theirs;
  };
  return std::ranges::all_of(values_, agrees) && std::ranges::all_of(other.values_, agrees);
}

}  // namespace lateral
