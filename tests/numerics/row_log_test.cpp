#include "numerics/row_log.hpp"

#include <doctest/doctest.h>

using lateral::numerics::RowLog;

TEST_CASE("a copy of a log takes little memory and is independent of the original") {
  RowLog log(100);
  for (int row = 0; row < 1000; ++row) log.append(std::vector(100, static_cast<float>(row)));
  RowLog copy = log;
  CHECK(copy.bytes() < 20'000);
  copy.append(std::vector(100, -1.0F));
  log.append(std::vector(100, -2.0F));
  CHECK(copy[999][99] == 999);
  CHECK(copy[1000][0] == -1);
  CHECK(log[1000][0] == -2);
}
