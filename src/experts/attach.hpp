#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

/// A user's CSV file as settings, with defaults that suit it. Throws BadInput.
lab::Attachment attach_table(const lab::Upload& upload);

}  // namespace lateral::experts
