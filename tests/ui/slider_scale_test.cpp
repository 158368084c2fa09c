#include "ui/parts/slider_scale.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "labs/labs.hpp"

using namespace lateral;
using ui::SliderScale;

namespace {

bool has_slider(const Parameter& parameter) {
  return std::holds_alternative<IntegerRange>(parameter.domain) || std::holds_alternative<RealRange>(parameter.domain);
}

}  // namespace

TEST_CASE("a logarithmic slider has zero and infinity at its ends, and round values between") {
  const SliderScale scale(RealRange{.low = 0, .high = 100, .logarithmic = true, .or_infinite = true});
  CHECK(scale.value_at(0) == 0);
  CHECK(scale.value_at(0.5F) == 1);
  CHECK(scale.value_at(0.4F) == 0.36);
  CHECK(std::isinf(scale.value_at(1)));
  CHECK(scale.next(0, 1) == 0.01);
  CHECK(scale.next(INFINITY, -1) == 100);
}

TEST_CASE("the arrow keys take every slider from end to end through values that a link accepts") {
  for (const lab::Lab* lab : all_labs()) {
    for (const Parameter* parameter : lab->parameters) {
      if (!has_slider(*parameter)) continue;
      CAPTURE(std::string(parameter->key));
      const SliderScale scale(parameter->domain);
      double value = scale.value_at(0);
      for (int presses = 0; presses < 200; ++presses) {
        value = scale.next(value, 1);
        REQUIRE(value_or_throw(parse_value(*parameter, write_value(value))) == Value(value));
      }
      CHECK(value == scale.value_at(1));
      CHECK(scale.fraction_of(value) == doctest::Approx(1));
    }
  }
}
