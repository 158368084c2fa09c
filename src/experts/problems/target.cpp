#include "experts/problems/target.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "experts/parameters.hpp"

namespace lateral::experts {

namespace {

constexpr std::array<std::string_view, 3> variables{"x", "theta", "theta2"};
constexpr std::array zero{0.0F};

/// Returns the formula in θ that a built-in target multiplies by exp(−x²).
std::string_view height_formula(BuiltInTarget target) {
  switch (target) {
    case BuiltInTarget::paper: return "theta*exp(-theta^2-theta2^2)";
    case BuiltInTarget::ripple: return "0.4*sin(5*theta)*cos(theta2)";
    case BuiltInTarget::jump: return "0.4*sign(theta-0.05)*exp(-theta2^2)";
  }
  std::unreachable();
}

void evaluate(const numerics::Formula& formula, std::span<const float> xs, const Matrix& contexts,
              std::span<float> results) {
  const auto coordinate = [&](int row) -> std::span<const float> {
    if (row < contexts.rows()) return contexts.row(row);
    return zero;
  };
  formula.evaluate(std::array{xs, coordinate(0), coordinate(1)}, results);
}

}  // namespace

TargetFunction::TargetFunction(std::string_view formula, std::string_view profile) : formula_(formula, variables) {
  if (!profile.empty()) profile_.emplace(profile, variables);
}

TargetFunction TargetFunction::from_formula(std::string_view formula) {
  return TargetFunction(formula);
}

TargetFunction TargetFunction::from_settings(const Settings& settings) {
  if (!settings.text(parameter::formula).empty()) return from_formula(settings.text(parameter::formula));
  return TargetFunction(height_formula(settings.choice(parameter::target)), "exp(-x^2)");
}

bool TargetFunction::needs_plane() const {
  return !profile_ && formula_.uses(2);
}

std::vector<float> TargetFunction::at(std::span<const float> xs, const Matrix& contexts) const {
  std::vector<float> values(contexts.columns());
  evaluate(formula_, xs, contexts, values);
  if (profile_) {
    std::vector<float> profile(values.size());
    evaluate(*profile_, xs, {}, profile);
    std::ranges::transform(values, profile, values.begin(), std::multiplies());
  }
  return values;
}

Vector TargetFunction::heights(const Matrix& contexts) const {
  Vector values(contexts.columns());
  if (profile_) evaluate(formula_, zero, contexts, values);
  return values;
}

Matrix TargetFunction::table(std::span<const float> xs, const Matrix& contexts) const {
  return table(xs, contexts, heights(contexts));
}

Matrix TargetFunction::table(std::span<const float> xs, const Matrix& contexts, const Vector& heights) const {
  Matrix values(static_cast<int>(xs.size()), contexts.columns());
  if (!profile_) {
    for (int row = 0; row < values.rows(); ++row) evaluate(formula_, xs.subspan(row, 1), contexts, values.row(row));
    return values;
  }
  Vector profile(values.rows());
  evaluate(*profile_, xs, {}, profile);
  add_outer(values, 1, {profile, heights});
  return values;
}

}  // namespace lateral::experts
