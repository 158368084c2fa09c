#pragma once

#include "experiment/link.hpp"

/// Links that come from files, or with them.
namespace lateral::experiment {

inline constexpr std::size_t largest_upload = 50 << 20;

/// A program's LINK argument as link text: itself, or what the file that it names holds. Throws FileError or BadInput.
std::string link_argument(const std::string& argument);

/// A link that trains on a user's file. What was done to the data is among its warnings. Throws BadInput.
Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload);

}  // namespace lateral::experiment
