#pragma once

#include "numerics/matrix.hpp"

namespace lateral::masks {

enum class Activation { tanh, logistic, relu };

/// The differential equation by which a network settles.
enum class Dynamics {
  potential,    ///< u̇ = −u + V f(u) + drive, which is the paper's eq. 1.
  firing_rate,  ///< u̇ = −u + σ(gain × (Vu + drive)), which is Földiák's. Here u is also the output.
};

struct SettlingOptions {
  Dynamics dynamics = Dynamics::potential;
  Activation activation = Activation::tanh;
  float gain = 1;  ///< β
  float dt = 0.5F;
  float tolerance = 1e-4F;
  int iterations = 100;
};

/// Takes Euler steps from `state` until every |u̇| is below the tolerance. Returns false if it reached the limit of
/// iterations first. In both cases `output` is set from the final state. `lateral` is Vᵀ.
bool settle(const numerics::Matrix& lateral, const numerics::Vector& drive, const SettlingOptions& settling,
            numerics::Vector& state, numerics::Vector& output);

/// Computes f′(u) from y = f(u).
void compute_slope(const SettlingOptions& settling, const numerics::Vector& output, numerics::Vector& slope);

}  // namespace lateral::masks
