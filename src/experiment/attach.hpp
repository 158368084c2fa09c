#pragma once

#include "experiment/link.hpp"

namespace lateral::experiment {

inline constexpr std::size_t max_upload_bytes = 50 << 20;

/// Reads a link, and makes it train on a user's file. The result's first warnings say what was done to the data. Throws
/// BadInput.
Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload);

/// Whether a user's table or picture is in the experiment, even if no run uses it.
bool holds_data(const Experiment& experiment);

/// Removes a user's data if no run and no sweep can use it, as after the input was switched back to a built-in one.
Experiment without_unused_data(Experiment experiment);

}  // namespace lateral::experiment
