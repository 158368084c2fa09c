#pragma once

#include <vector>

#include "settings/settings.hpp"

namespace lateral::experts {

inline constexpr int most_experts = 1024;
inline constexpr int most_inputs = 16;

// Each in the order of its parameter's options.
enum class ProblemKind { grid, continuous, codebook, plane, spirals, checkerboard, rings, table };
enum class Method { lcl, mlp, mixture };
enum class Sampling { shared, regions };
enum class Reading { gradients, examples };
enum class Start { shared, independent };
enum class Connections { same, online, symmetry };
enum class Polishing { off, steepest, all };

namespace parameter {

extern const Parameter problem, target, formula, data, sampling, samples, noise, skew, epochs;
extern const Parameter method, experts, hidden, start, spread;
extern const Parameter zeta, rate, reading, normalise, connections, match_zeta;
extern const Parameter lambda, complexity, refine;
extern const Parameter bfgs, bfgs_every, bfgs_iterations;
extern const Parameter mlp_rate, mlp_units, mlp_spread, mixture_rate, mixture_experts, gate_rate;

// Of the view.
extern const Parameter expert, against;

/// In the order of the controls.
std::vector<const Parameter*> all();

}  // namespace parameter

/// A choice, or its first option if it has no effect under these settings.
template <typename Option>
Option chosen(const Settings& settings, const Parameter& choice) {
  return settings.applies(choice) ? settings.choice<Option>(choice) : Option{};
}

}  // namespace lateral::experts
