#include "numerics/formula.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "base/error.hpp"

using namespace lateral;
using doctest::Approx;
using doctest::Contains;

namespace {

/// Returns the formula's value at x = 3 and theta = −2.
float value_of(std::string_view text) {
  constexpr std::array<std::string_view, 2> variables{"x", "theta"};
  constexpr std::array xs{0.0F, 3.0F};
  constexpr std::array theta{-2.0F};
  std::array<float, 2> results{};
  numerics::Formula(text, variables).evaluate(std::array<std::span<const float>, 2>{xs, theta}, results);
  return results[1];
}

}  // namespace

TEST_CASE("a formula has the precedence of written mathematics") {
  CHECK(value_of("1+2*x") == 7);
  CHECK(value_of("x-1-1") == 1);
  CHECK(value_of("12/x/2") == 2);
  CHECK(value_of("-x^2") == -9);
  CHECK(value_of("2^x^2") == Approx(512));
  CHECK(value_of("theta^3") == -8);
  CHECK(value_of("theta^-2") == 0.25F);
  CHECK(value_of("(1+x)^0.5") == Approx(2));
  CHECK(value_of("1.5e1*-.2") == Approx(-3));
}

TEST_CASE("a formula may be typed with any case and with mathematical symbols") {
  CHECK(value_of("SIN(π÷2) × θ² − X**2") == Approx(-5));
  CHECK(value_of("min(x, theta) + max(x, 0) + abs(theta) + sign(theta)") == 2);
  CHECK(value_of("ln(e) + log(exp(x)) + sqrt(x + 1) + cos(0)") == Approx(7));
  CHECK(value_of("tan(x) + tanh(theta)") == Approx(std::tan(3) + std::tanh(-2)));
}

TEST_CASE("a bad formula's message says where the mistake is") {
  CHECK_THROWS_WITH_AS(value_of("x*y+1"), Contains("character 3"), BadInput);
  CHECK_THROWS_WITH_AS(value_of("2x"), Contains("character 2"), BadInput);
  CHECK_THROWS_WITH_AS(value_of("0,5*x"), Contains("decimals with a point"), BadInput);
  CHECK_THROWS_WITH_AS(value_of("sin(x"), Contains("stops too soon"), BadInput);
  CHECK_THROWS_WITH_AS(value_of("x)"), Contains("never opened"), BadInput);
  CHECK_THROWS_WITH_AS(value_of(std::string(500, '-') + "x"), Contains("64 deep"), BadInput);
  CHECK(value_of(std::string(64, '(') + "x" + std::string(64, ')')) == 3);
}
