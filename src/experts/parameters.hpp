#pragma once

#include <vector>

#include "settings/settings.hpp"

namespace lateral::experts {

inline constexpr int max_experts = 1024;
inline constexpr int max_inputs = 16;

enum class ProblemKind { grid, continuous, codebook, plane, spirals, checkerboard, rings, table };
enum class MethodKind { lcl, mlp, mixture };
enum class Sampling { shared, regions };
enum class Reading { gradients, examples };
enum class Initialisation { shared, independent };
enum class Connections { same, online, symmetry };
enum class BfgsMode { off, steepest, all };
enum class BuiltInTarget { paper, ripple, jump };
enum class CurveAxis { epochs, gradient_evaluations };

namespace parameter {

// What is learned, and how it is sampled.
extern const ChoiceParameter<ProblemKind> problem;
extern const ChoiceParameter<BuiltInTarget> target;
extern const ChoiceParameter<Sampling> sampling;
extern const Parameter formula, data, samples, noise, skew, epochs;

// The method and its networks.
extern const ChoiceParameter<MethodKind> method;
extern const ChoiceParameter<Initialisation> start;
extern const Parameter experts, hidden, spread;

// Lateral contribution learning.
extern const ChoiceParameter<Reading> reading;
extern const ChoiceParameter<Connections> connections;
extern const SwitchParameter normalise;
extern const Parameter zeta, rate, match_zeta;

// The codebook.
extern const SwitchParameter complexity;
extern const Parameter lambda, refine;

// BFGS in turn with the rule.
extern const ChoiceParameter<BfgsMode> bfgs;
extern const Parameter bfgs_every, bfgs_iterations;

// The baselines.
extern const Parameter mlp_rate, mlp_units, mlp_spread, mixture_rate, mixture_experts, gate_rate;

// What the figures show.
extern const ChoiceParameter<CurveAxis> against;
extern const Parameter expert;

/// Returns the parameters in the order of their controls.
std::vector<const Parameter*> all();

}  // namespace parameter

/// Returns the chosen option if the parameter applies, and otherwise its default.
template <typename Meaning>
Meaning choice_in_effect(const Settings& settings, const ChoiceParameter<Meaning>& parameter) {
  return settings.applies(parameter) ? settings.choice(parameter) : Settings().choice(parameter);
}

}  // namespace lateral::experts
