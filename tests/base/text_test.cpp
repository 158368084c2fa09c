#include "base/text.hpp"

#include <doctest/doctest.h>

using namespace lateral;

TEST_CASE("numbers are written exactly for links and briefly for people") {
  CHECK(text::exact(0.1) == "0.1");
  CHECK(text::exact(10'000'000) == "10000000");
  CHECK(text::exact(-0.0) == "0");
  CHECK(text::readable(40'000) == "40,000");
  CHECK(text::readable(-0.012345) == "−0.0123");
  CHECK(text::readable(999.7) == "1,000");
}

TEST_CASE("only a whole finite number is read as one") {
  CHECK(text::to_number("+1e-3") == 0.001);
  for (const char* typed : {"", "1x", "nan", "inf", "1e999", "0x10", " 1"}) CHECK_FALSE(text::to_number(typed));
}

TEST_CASE("a quotation is cut short and stays valid UTF-8") {
  std::string typed = "x";
  for (int i = 0; i < 100; ++i) typed += "é";
  CHECK(text::quote(typed).size() < 80);
  CHECK(text::quote(typed).ends_with("é…\""));
  CHECK(text::is_utf8(text::quote("caf\xE9")));
  CHECK(text::quote("two\nlines\x1B") == "\"two lines \"");
}

TEST_CASE("text is shortened between letters") {
  CHECK(text::shortened("ééé", 6) == "ééé");
  CHECK(text::shortened("éééé", 6) == "é…");
  CHECK(text::shortened("éééé", 7) == "éé…");
}
