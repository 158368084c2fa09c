#pragma once

#include <span>

#include "numerics/random.hpp"

namespace lateral::numerics {

/// Adds a normal draw to every value, many times faster than Random::normal. The tails end at 4.8 deviations.
void add_normal(std::span<float> values, float deviation, Random& random);

}  // namespace lateral::numerics
