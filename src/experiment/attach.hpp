#pragma once

#include "experiment/link.hpp"

namespace lateral::experiment {

inline constexpr std::size_t max_upload_bytes = 50 << 20;

/// Reads a link, and makes it train on a user's file. The result's warnings start with what was done to the data.
/// Throws BadInput.
Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload);

}  // namespace lateral::experiment
