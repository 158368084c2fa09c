#include "numerics/random.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace lateral::numerics;
using Words = std::array<std::uint32_t, 4>;

TEST_CASE("Philox gives the known answers published with Random123") {
  CHECK(philox({0, 0, 0, 0}, {0, 0}) == Words{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8});
  CHECK(philox({~0U, ~0U, ~0U, ~0U}, {~0U, ~0U}) == Words{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd});
  CHECK(philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, {0xa4093822, 0x299f31d0}) ==
        Words{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1});
}

TEST_CASE("seeds, streams and items each give different draws") {
  const std::uint32_t first = Random(1, Stream::samples, 0).bits();
  CHECK(first != Random(2, Stream::samples, 0).bits());
  CHECK(first != Random(1, Stream::weights, 0).bits());
  CHECK(first != Random(1, Stream::samples, 1).bits());
  CHECK(first != Random(1, Stream::samples, std::int64_t{1} << 32).bits());
}

TEST_CASE("normal draws have the moments of a normal distribution") {
  constexpr int count = 100'000;
  Random random(1, Stream::weights);
  std::array<double, 4> moments{};
  for (int i = 0; i < count; ++i) {
    const double draw = random.normal();
    for (int power = 1; power <= 4; ++power) moments[power - 1] += std::pow(draw, power) / count;
  }
  CHECK(std::abs(moments[0]) < 0.01);
  CHECK(std::abs(moments[1] - 1) < 0.02);
  CHECK(std::abs(moments[2]) < 0.05);
  CHECK(std::abs(moments[3] - 3) < 0.1);
}
