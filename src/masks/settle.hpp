#pragma once

#include "numerics/matrix.hpp"

namespace lateral::masks {

enum class Activation { tanh, logistic, relu };

/// Where the activation acts in u̇ = −u + …
enum class Dynamics {
  potential,  ///< V f(u) + drive: the paper's eq. 1.
  rate,       ///< σ(gain × (Vu + drive)): Földiák's, in which u is the output too.
};

struct Settling {
  Dynamics dynamics = Dynamics::potential;
  Activation activation = Activation::tanh;
  float gain = 1;  ///< β
  float dt = 0.5F;
  float tolerance = 1e-4F;
  int iterations = 100;
};

/// Takes Euler steps from `state` until every |u̇| is below the tolerance, and says whether that happened in time.
/// `lateral` is Vᵀ. Either way `output` belongs to the last state.
bool settle(const numerics::Matrix& lateral, const numerics::Vector& drive, const Settling& settling,
            numerics::Vector& state, numerics::Vector& output);

/// f′(u), worked out from y = f(u).
void find_slope(const Settling& settling, const numerics::Vector& output, numerics::Vector& slope);

}  // namespace lateral::masks
