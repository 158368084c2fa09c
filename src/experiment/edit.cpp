#include "experiment/edit.hpp"

#include <algorithm>

namespace lateral::experiment {

namespace {

Expected<void> check_setting(const lab::Lab& lab, const Setting& setting) {
  const Parameter& parameter = *setting.address.parameter;
  if (!std::ranges::contains(parameters_of(lab), &parameter)) {
    return refuse("The {} lab has no such setting as {}.", lab.key, parameter.key);
  }
  const bool is_matched = can_be_matched(lab, parameter) && setting.value == Value(std::string(lab::matched));
  return is_matched ? check_can_match_run_a(setting.address) : validate(parameter, setting.value);
}

}  // namespace

Experiment edited(Experiment experiment, const Edit& edit) {
  for (const Setting& setting : edit) {
    value_or_throw(check_setting(*experiment.lab, setting));
    experiment.set(setting.address, setting.value);
  }
  return experiment;
}

bool can_be_matched(const lab::Lab& lab, const Parameter& parameter) {
  return lab.rate_matching && lab.rate_matching->rate == &parameter;
}

Expected<void> check_can_match_run_a(const Address& address) {
  if (address.run == 0) return refuse("{} cannot be matched: only runs b and c can match run a.", address.key());
  return {};
}

}  // namespace lateral::experiment
