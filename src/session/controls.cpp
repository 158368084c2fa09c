#include "session/controls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/view.hpp"
#include "experiment/view_keys.hpp"

namespace lateral::session {

namespace view = experiment::view;

std::vector<const Parameter*> hideable_controls(const lab::Lab& lab) {
  std::vector<const Parameter*> found;
  for (const Visibility visibility : {Visibility::main, Visibility::more}) {
    for (const Parameter* parameter : lab.parameters) {
      if (parameter->visibility == visibility && parameter->timing != Timing::view) found.push_back(parameter);
    }
    if (visibility == Visibility::main) found.push_back(&seed_parameter);
  }
  return found;
}

bool is_offered(const Assignment& assignment, const Parameter& parameter) {
  const std::vector<std::string> keys = experiment::split_keys(assignment.controls);
  if (std::ranges::contains(keys, text::format("-{}", parameter.key))) return false;
  return std::ranges::contains(keys, parameter.key) ||
         std::ranges::all_of(keys, [](const std::string& listed) { return listed.starts_with('-'); });
}

bool hides_all_controls(const Assignment& assignment) {
  return assignment.controls == view::no_controls;
}

bool is_offered(const Assignment& assignment, Command command) {
  if (command == Command::next_seed) return is_offered(assignment, seed_parameter);
  const bool is_in_column =
      command == Command::pin_run || command == Command::add_control_run || command == Command::toggle_change_from_here;
  return !is_in_column || !hides_all_controls(assignment);
}

std::string controls_with(const State& state, const Parameter& control, bool shown) {
  std::vector<std::string> offered;
  std::vector<std::string> hidden;
  for (const Parameter* parameter : hideable_controls(*state.experiment.lab)) {
    if (parameter == &control ? shown : is_offered(state.assignment, *parameter)) {
      offered.emplace_back(parameter->key);
    } else {
      hidden.push_back(text::format("-{}", parameter->key));
    }
  }
  // The shorter list is written. An empty list of offered controls would mean that all are offered, so in that case the
  // hidden controls are listed.
  return text::join(!offered.empty() && offered.size() < hidden.size() ? offered : hidden, "_");
}

}  // namespace lateral::session
