#pragma once

#include "experiment/experiment.hpp"

/// Which of a lab's controls a teacher leaves in sight.
namespace lateral::session {

/// The controls that a teacher can hide, in the order of the column.
std::vector<const Parameter*> hideable_controls(const lab::Lab& lab);

/// Whether the view's `controls` leaves a control in sight.
bool is_offered(const experiment::Experiment& experiment, const Parameter& parameter);

/// The value of the view's `controls` that shows or hides one control and leaves the others as they are.
std::string controls_with(const experiment::Experiment& experiment, std::string_view key, bool shown);

}  // namespace lateral::session
