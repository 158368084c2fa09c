#pragma once

#include <optional>

#include "experts/grid.hpp"
#include "numerics/formula.hpp"
#include "settings/settings.hpp"

namespace lateral::experts {

/// The function F(x, θ) to learn. On a line, θ₂ is 0.
class Target {
 public:
  /// Throws BadInput if the formula cannot be read.
  static Target typed(std::string_view formula);
  static Target of(const Settings& settings);

  [[nodiscard]] bool needs_plane() const;

  /// F at each column of `contexts`, with that column's x.
  [[nodiscard]] std::vector<float> at(std::span<const float> xs, const Matrix& contexts) const;

  /// F at every x (rows) and every context (columns).
  [[nodiscard]] Matrix over(std::span<const float> xs, const Matrix& contexts) const;

  /// The same for one who asks again and again, and has kept what `heights` gave for these contexts.
  [[nodiscard]] Matrix over(std::span<const float> xs, const Matrix& contexts, const Vector& heights) const;
  [[nodiscard]] Vector heights(const Matrix& contexts) const;

 private:
  explicit Target(std::string_view formula, std::string_view profile = {});

  numerics::Formula formula_;
  std::optional<numerics::Formula> profile_;  ///< If there is one, F = formula(θ) × profile(x), which tabulates faster.
};

}  // namespace lateral::experts
