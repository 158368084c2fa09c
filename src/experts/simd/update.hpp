#pragma once

#include <array>
#include <optional>

#include "experts/columns.hpp"

/// The SIMD code that learning/rule.cpp calls. Each function subtracts from the weights W a product of the rates ε, a
/// kernel K and the gradients g, and changes only the listed rows of W.
namespace lateral::experts {

/// An entry of K below this is set to zero, which saves work and avoids slow subnormal numbers.
inline constexpr float min_share = 1e-9F;

/// Column j of a kernel: the share that each expert takes of expert j's gradient.
struct KernelColumn {
  KernelColumn() = default;
  KernelColumn(int j, Vector entries);

  int source = 0;  ///< j.
  Vector shares;
  std::vector<int> nonzero_blocks;  ///< The first index of each block of `shares` that is not all zero.
};

/// A kernel on the grid in which Kᵢⱼ is the product of the factors ρ of all the gaps between experts i and j.
/// K·g then takes linear time, because it is the sum of two recursions: Lᵢ = gᵢ + ρLᵢ₋₁ and Rᵢ = ρ(gᵢ₊₁ + Rᵢ₊₁).
class Chain {
 public:
  /// `factors` has the ρ between each pair of neighbours, in the order of θ.
  explicit Chain(std::span<const float> factors);

  /// The coefficients of the four experts that share a SIMD vector, one from each segment (see grid_layout.hpp).
  struct Link {
    std::array<float, 4> from_previous{};   ///< The ρ between each expert and the one before it.
    std::array<float, 4> to_segment_end{};  ///< The K between each expert and the last of its segment.
  };

  [[nodiscard]] std::span<const Link> links() const { return links_; }

 private:
  std::vector<Link> links_;
};

/// Wᵢ −= εᵢ gᵢ.
void subtract_scaled(Matrix& weights, const Vector& rates, const Matrix& gradients, std::span<const int> rows);

/// Wᵢ −= εᵢ Kᵢⱼ gⱼ, for the one j whose column of K is given.
void subtract_outer(Matrix& weights, const Vector& rates, const KernelColumn& column, const Matrix& gradients,
                    std::span<const int> rows);

/// Wᵢ −= εᵢ Σⱼ Kᵢⱼ gⱼ. Give `x` if the experts have one input and one output, and all the gradients were taken at that
/// x. A hidden unit's ∂λ/∂w is then x times its ∂λ/∂b, and so are their sums, which saves a third of the work.
void subtract_chain_product(Matrix& weights, const Vector& rates, const Chain& chain, const Matrix& gradients,
                            std::span<const int> rows, const std::optional<float>& x = {});

}  // namespace lateral::experts
