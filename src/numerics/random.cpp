#include "numerics/random.hpp"

#include <cmath>
#include <numbers>

#include "numerics/portable.hpp"

namespace lateral::numerics {

// This is the Box–Muller transform.
float Random::normal() {
  const float radius = std::sqrt(-2 * portable::log(1 - uniform()));
  return radius * portable::cos(2 * std::numbers::pi_v<float> * uniform());
}

}  // namespace lateral::numerics
