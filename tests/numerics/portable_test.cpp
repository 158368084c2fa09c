#include "numerics/portable.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

using namespace lateral::numerics;
using portable::Function;

namespace {

std::vector<float> evenly_spaced(double low, double high) {
  std::vector<float> result(100'003);
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i] = static_cast<float>(low + (high - low) * static_cast<double>(i) / 100'002);
  }
  return result;
}

enum class Error { absolute, relative };

double largest_error(Error kind, Function function, double (*reference)(double), const std::vector<float>& arguments) {
  std::vector<float> results = arguments;
  portable::apply(function, results);
  double largest = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const double expected = reference(arguments[i]);
    if (std::isnan(results[i])) return 1;
    const double divisor = kind == Error::relative && expected != 0 ? std::abs(expected) : 1;
    largest = std::max(largest, std::abs(results[i] - expected) / divisor);
  }
  return largest;
}

}  // namespace

TEST_CASE("the portable functions are as accurate as stated") {
  CHECK(largest_error(Error::absolute, Function::tanh, std::tanh, evenly_spaced(-12, 12)) < 1.5e-6);
  CHECK(largest_error(Error::relative, Function::exp, std::exp, evenly_spaced(-87, 88)) < 2e-7);
  CHECK(largest_error(Error::relative, Function::log, std::log, evenly_spaced(0.01, 4)) < 3e-7);
  CHECK(largest_error(Error::relative, Function::log, std::log, evenly_spaced(1e-44, 1e-37)) < 3e-7);
  CHECK(largest_error(Error::relative, Function::log, std::log, evenly_spaced(4, 3e38)) < 3e-7);
  for (const double limit : {7.0, 1e4}) {
    CHECK(largest_error(Error::absolute, Function::sin, std::sin, evenly_spaced(-limit, limit)) < 3e-7);
    CHECK(largest_error(Error::absolute, Function::cos, std::cos, evenly_spaced(-limit, limit)) < 3e-7);
  }
}

TEST_CASE("the portable functions behave at the ends of their ranges") {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  std::vector<float> saturated = evenly_spaced(6, 8);
  portable::apply(Function::tanh, saturated);
  CHECK(std::ranges::max(saturated) <= 1);
  CHECK(portable::tanh(-infinity) == -saturated.back());
  CHECK(portable::exp(0) == 1);
  CHECK(portable::exp(-88) == 0);
  CHECK(portable::exp(-infinity) == 0);
  CHECK(portable::exp(89) == infinity);
  CHECK(portable::log(0) == -infinity);
  CHECK(portable::log(infinity) == infinity);
  CHECK(std::isnan(portable::log(-1)));
  CHECK(std::isnan(portable::sin(1e5F)));
}

TEST_CASE("one value and many give the same bits, and a NaN gives a NaN") {
  for (const auto function : {Function::tanh, Function::exp, Function::log, Function::sin, Function::cos}) {
    std::vector<float> many = evenly_spaced(0.1, 9);
    std::vector<float> singly = many;
    portable::apply(function, many);
    for (float& value : singly) value = portable::apply(function, value);
    CHECK(many == singly);
    CHECK(std::isnan(portable::apply(function, std::numeric_limits<float>::quiet_NaN())));
  }
}
