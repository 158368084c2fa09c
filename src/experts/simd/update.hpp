#pragma once

#include "experts/grid.hpp"

/// The SIMD beneath the kernel: ways of taking K·g from the weights. Each works on the listed rows, and scales what
/// expert i takes by steps[i].
namespace lateral::experts {

/// Shares below this are cut to zero, which also keeps subnormal numbers away.
inline constexpr float least_share = 1e-9F;

/// A kernel on the grid in which a share is the product of the factors between two experts. It is applied in linear
/// time, as the sum of two recursions: Lᵢ = gᵢ + ρLᵢ₋₁ and Rᵢ = ρ(gᵢ₊₁ + Rᵢ₊₁).
struct Chain {
  /// The factors between neighbours, in the order of θ.
  explicit Chain(std::span<const float> factors);

  /// For each group of four stored experts: the factor from the one before, then the share between it and the last
  /// of its stretch.
  std::vector<float> links;
};

void descend_chain(const Chain& chain, const Matrix& gradients, std::span<const int> rows, const Vector& steps,
                   Matrix& weights);

/// The same for all the rows of experts that share their one input x. A unit's ∂/∂w is then x times its ∂/∂b, before
/// and after spreading, which saves a third of the work.
void descend_chain(const Chain& chain, const Matrix& gradients, float x, const Vector& steps, Matrix& weights);

/// Spreads one expert's gradient, given the padded row of what each expert takes from it, and where the
/// blocks of that row start that are not all zero.
void descend_from(int source, const float* shares, std::span<const int> blocks, const Matrix& gradients,
                  std::span<const int> rows, const Vector& steps, Matrix& weights);

/// Each expert follows its own gradient.
void descend_alone(const Matrix& gradients, std::span<const int> rows, const Vector& steps, Matrix& weights);

}  // namespace lateral::experts
