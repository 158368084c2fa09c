#pragma once

#include "lab/lab.hpp"

namespace lateral {

/// Every lab. Lateral starts in the first one.
lab::Labs all_labs();

}  // namespace lateral
