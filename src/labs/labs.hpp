#pragma once

#include "lab/lab.hpp"

namespace lateral {

/// Every lab. A first visit opens the first.
lab::Labs all_labs();

}  // namespace lateral
