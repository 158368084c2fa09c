#pragma once

#include "lab/lab.hpp"

namespace lateral::masks {

/// The masks lab, as the rest of the program sees it.
const lab::Lab& definition();

}  // namespace lateral::masks
