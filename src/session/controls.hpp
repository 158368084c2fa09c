#pragma once

#include "session/actions.hpp"
#include "session/state.hpp"

/// Which controls a teacher leaves in sight. Assignment::controls lists either the only controls to offer (`beta_rate`)
/// or those to hide (`-beta_-rate`). If it is empty, all are offered.
namespace lateral::session {

/// The controls that a teacher can hide, in their order on the screen.
std::vector<const Parameter*> hideable_controls(const lab::Lab& lab);

/// Whether the assignment leaves a control in sight.
bool is_offered(const Assignment& assignment, const Parameter& parameter);

/// Whether the assignment hides the whole column of controls, including its tabs Compare and Many runs.
bool hides_all_controls(const Assignment& assignment);

/// Whether the assignment leaves a command in sight. A command that is hidden has no shortcut either.
bool is_offered(const Assignment& assignment, Command command);

/// The value of Assignment::controls that shows or hides one control, and leaves the others as they are.
std::string controls_with(const State& state, const Parameter& control, bool shown);

}  // namespace lateral::session
