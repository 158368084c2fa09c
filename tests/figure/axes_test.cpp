#include "figure/axes.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace lateral::figure;

namespace {

std::string labels(const Axis& axis, float target_count) {
  std::string all;
  for (const Axis::Tick& tick : ticks(axis, target_count)) all += tick.label + " ";
  return all;
}

}  // namespace

TEST_CASE("ticks are round numbers") {
  CHECK(labels({.from = -2, .to = 2}, 4) == "−2 −1 0 1 2 ");
  CHECK(labels({.from = 0, .to = 0.3F}, 3) == "0 0.1 0.2 0.3 ");
  CHECK(labels({.from = 0.5F, .to = 1.5F}, 2) == "0.5 1.0 1.5 ");
  CHECK(labels({.from = 40000, .to = 0}, 4) == "0 10k 20k 30k 40k ");
  CHECK(labels({.from = -0.5F, .to = 2.5F, .integer_ticks = true}, 8) == "0 1 2 ");
  CHECK(labels({.from = 0.001F, .to = 1, .logarithmic = true}, 3) == "0.001 0.01 0.1 1 ");
  CHECK(labels({.from = 1e-8F, .to = 1, .logarithmic = true}, 2) == "10⁻⁶ 10⁻³ 10⁰ ");
}

TEST_CASE("an axis of zero length has one tick, and an axis with an end that is not finite has none") {
  CHECK(labels({.from = 3, .to = 3}, 4) == "3 ");
  CHECK(labels({.from = 0, .to = INFINITY}, 4).empty());
  CHECK(labels({.from = NAN, .to = 1}, 4).empty());
}

TEST_CASE("a frame turns values into pixels and back") {
  const PlotFrame frame{{10, 20, 110, 220}, {.from = 5, .to = -5}, {.from = 0.01F, .to = 1, .logarithmic = true}};
  const Point pixel = frame.pixel({3, 0.1F});
  CHECK(pixel.x == doctest::Approx(30));
  CHECK(pixel.y == doctest::Approx(120));
  CHECK(frame.value(pixel).x == doctest::Approx(3));
  CHECK(frame.value(pixel).y == doctest::Approx(0.1));
}
