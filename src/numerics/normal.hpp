#pragma once

#include <span>

#include "numerics/random.hpp"

namespace lateral::numerics {

/// Adds Gaussian noise with this standard deviation to every value. It is many times faster than Random::normal, but
/// gives no draw beyond 4.8 standard deviations.
void add_normal(std::span<float> values, float deviation, Random& random);

}  // namespace lateral::numerics
