#include "session/controls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/view.hpp"
#include "experiment/view_check.hpp"

namespace lateral::session {

namespace view = experiment::view;

std::vector<const Parameter*> hideable_controls(const lab::Lab& lab) {
  std::vector<const Parameter*> found;
  for (const Visibility place : {Visibility::main, Visibility::more}) {
    for (const Parameter* parameter : lab.parameters) {
      if (parameter->visibility == place && parameter->timing != Timing::view) found.push_back(parameter);
    }
    if (place == Visibility::main) found.push_back(&seed_parameter);
  }
  return found;
}

bool is_offered(const experiment::Experiment& experiment, const Parameter& parameter) {
  const std::vector<std::string> keys = experiment::listed_keys(experiment, view::controls);
  if (std::ranges::count(keys, text::format("-{}", parameter.key)) > 0) return false;
  return std::ranges::count(keys, parameter.key) > 0 ||
         std::ranges::all_of(keys, [](const std::string& listed) { return listed.starts_with('-'); });
}

std::string controls_with(const experiment::Experiment& experiment, std::string_view key, bool shown) {
  std::vector<std::string> offered;
  std::vector<std::string> hidden;
  for (const Parameter* parameter : hideable_controls(*experiment.lab)) {
    if (parameter->key == key ? shown : is_offered(experiment, *parameter)) {
      offered.emplace_back(parameter->key);
    } else {
      hidden.push_back(text::format("-{}", parameter->key));
    }
  }
  // "none" would take away Compare and Many runs as well.
  return text::join(!offered.empty() && offered.size() < hidden.size() ? offered : hidden, "_");
}

}  // namespace lateral::session
