#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

const lab::Lab& definition();

}  // namespace lateral::experts
