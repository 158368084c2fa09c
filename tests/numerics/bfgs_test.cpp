#include "numerics/bfgs.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <vector>

using lateral::numerics::minimise_bfgs;

namespace {

double rosenbrock(std::span<const double> p, std::span<double> gradient) {
  const double valley = p[1] - p[0] * p[0];
  gradient[0] = -400 * p[0] * valley - 2 * (1 - p[0]);
  gradient[1] = 200 * valley;
  return 100 * valley * valley + (1 - p[0]) * (1 - p[0]);
}

double beale(std::span<const double> p, std::span<double> gradient) {
  double value = gradient[0] = gradient[1] = 0;
  int power = 1;
  for (const double constant : {1.5, 2.25, 2.625}) {
    const double term = constant - p[0] + p[0] * std::pow(p[1], power);
    value += term * term;
    gradient[0] += 2 * term * (std::pow(p[1], power) - 1);
    gradient[1] += 2 * term * p[0] * power * std::pow(p[1], power - 1);
    ++power;
  }
  return value;
}

}  // namespace

TEST_CASE("BFGS finds the minima of Rosenbrock's and Beale's functions") {
  std::vector point{-1.2, 1.0};
  minimise_bfgs(rosenbrock, point, 100);
  CHECK(std::hypot(point[0] - 1, point[1] - 1) < 1e-5);
  point = {1, 1};
  minimise_bfgs(beale, point, 100);
  CHECK(std::hypot(point[0] - 3, point[1] - 0.5) < 1e-5);
}

TEST_CASE("BFGS solves a bowl 100,000 times as steep one way as another, and counts its calls") {
  std::vector point(6, 1.0);
  int calls = 0;
  const auto bowl = [&](std::span<const double> p, std::span<double> gradient) {
    ++calls;
    double value = 0;
    for (int i = 0; i < 6; ++i) value += (gradient[i] = std::pow(10, i - 2) * p[i]) * p[i] / 2;
    return value;
  };
  const int counted = minimise_bfgs(bowl, point, 100);
  CHECK(counted == calls);
  for (const double coordinate : point) CHECK(std::abs(coordinate) < 1e-4);
}

TEST_CASE("BFGS backs away from where the function is infinite") {
  std::vector point{0.9};
  const auto bounded_parabola = [](std::span<const double> p, std::span<double> gradient) {
    gradient[0] = 200 * p[0];
    return std::abs(p[0]) > 1 ? std::numeric_limits<double>::infinity() : 100 * p[0] * p[0];
  };
  minimise_bfgs(bounded_parabola, point, 20);
  CHECK(std::abs(point[0]) < 1e-4);
}
