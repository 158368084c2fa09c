#pragma once

#include <optional>

#include "experts/grid.hpp"
#include "numerics/formula.hpp"
#include "settings/settings.hpp"

namespace lateral::experts {

/// The function F(x, θ) to learn. On a line, θ₂ is 0.
class TargetFunction {
 public:
  /// Returns the function that a user typed. Throws BadInput if the formula cannot be read.
  static TargetFunction from_formula(std::string_view formula);
  static TargetFunction from_settings(const Settings& settings);

  /// Whether the function is a user's formula that mentions θ₂.
  [[nodiscard]] bool needs_plane() const;

  /// Returns F at each column of `contexts`, with that column's x.
  [[nodiscard]] std::vector<float> at(std::span<const float> xs, const Matrix& contexts) const;

  /// Returns F with a row for each x and a column for each context.
  [[nodiscard]] Matrix table(std::span<const float> xs, const Matrix& contexts) const;

  /// Returns the same table faster, given what heights() returned for these contexts.
  [[nodiscard]] Matrix table(std::span<const float> xs, const Matrix& contexts, const Vector& heights) const;

  /// Returns the factor of a built-in F that depends only on θ, for each context.
  [[nodiscard]] Vector heights(const Matrix& contexts) const;

 private:
  explicit TargetFunction(std::string_view formula, std::string_view profile = {});

  numerics::Formula formula_;
  std::optional<numerics::Formula> profile_;  ///< A built-in F is formula(θ) × profile(x), which is faster to tabulate.
};

}  // namespace lateral::experts
