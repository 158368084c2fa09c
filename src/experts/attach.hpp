#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

/// Turns a user's CSV file into settings, with defaults that suit it. Throws BadInput if the file cannot be used.
lab::Attachment attach_table(const lab::Upload& upload);

}  // namespace lateral::experts
