#include "experts/problems/target.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "experts/parameters.hpp"

namespace lateral::experts {

namespace {

constexpr std::array<std::string_view, 3> variables{"x", "theta", "theta2"};
constexpr std::array zero{0.0F};

// In the order of the parameter's options. Each is the height of the bump exp(−x²).
constexpr std::array<std::string_view, 3> built_in{
    "theta*exp(-theta^2-theta2^2)",
    "0.4*sin(5*theta)*cos(theta2)",
    "0.4*sign(theta-0.05)*exp(-theta2^2)",
};

void evaluate(const numerics::Formula& formula, std::span<const float> xs, const Matrix& contexts,
              std::span<float> results) {
  const auto coordinate = [&](int row) {
    return row < contexts.rows() ? std::span<const float>(contexts.row(row)) : zero;
  };
  formula.evaluate(std::array{xs, coordinate(0), coordinate(1)}, results);
}

}  // namespace

Target::Target(std::string_view formula, std::string_view profile) : formula_(formula, variables) {
  if (!profile.empty()) profile_.emplace(profile, variables);
}

Target Target::typed(std::string_view formula) {
  return Target(formula);
}

Target Target::of(const Settings& settings) {
  if (!settings.text(parameter::formula).empty()) return typed(settings.text(parameter::formula));
  return Target(built_in.at(settings.choice(parameter::target)), "exp(-x^2)");
}

bool Target::needs_plane() const {
  return !profile_ && formula_.uses(2);
}

std::vector<float> Target::at(std::span<const float> xs, const Matrix& contexts) const {
  std::vector<float> values(contexts.columns());
  evaluate(formula_, xs, contexts, values);
  if (profile_) {
    std::vector<float> profile(values.size());
    evaluate(*profile_, xs, {}, profile);
    std::ranges::transform(values, profile, values.begin(), std::multiplies());
  }
  return values;
}

Vector Target::heights(const Matrix& contexts) const {
  Vector values(contexts.columns());
  if (profile_) evaluate(formula_, zero, contexts, values);
  return values;
}

Matrix Target::over(std::span<const float> xs, const Matrix& contexts) const {
  return over(xs, contexts, heights(contexts));
}

Matrix Target::over(std::span<const float> xs, const Matrix& contexts, const Vector& heights) const {
  Matrix table(static_cast<int>(xs.size()), contexts.columns());
  if (!profile_) {
    for (int row = 0; row < table.rows(); ++row) evaluate(formula_, xs.subspan(row, 1), contexts, table.row(row));
    return table;
  }
  Vector profile(table.rows());
  evaluate(*profile_, xs, {}, profile);
  add_outer(table, 1, {profile, heights});
  return table;
}

}  // namespace lateral::experts
