#pragma once

#include "experiment/link.hpp"

/// A user's own data as the source of an experiment.
namespace lateral::experiment {

inline constexpr std::size_t largest_upload = 50 << 20;

/// A link that trains on a user's file. What was done to the data is among its warnings. Throws BadInput.
Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload);

}  // namespace lateral::experiment
