#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

/// Returns the experts lab, as the rest of the program sees it.
const lab::Lab& definition();

}  // namespace lateral::experts
