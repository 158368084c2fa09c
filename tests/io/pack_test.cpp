#include "io/pack.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"

using namespace lateral;

TEST_CASE("packed bytes come back whole, in letters that a link need not escape") {
  std::string bytes;
  for (int size = 0; size < 600; ++size) {
    const std::string text = io::pack(bytes);
    REQUIRE(text.find_first_of("+/=%.") == std::string::npos);
    REQUIRE(io::unpack(text) == bytes);
    bytes.push_back(static_cast<char>(size * size / 7));
  }
  CHECK(io::pack(std::string(100'000, 'a')).size() < 2000);
}

TEST_CASE("damaged or oversized packed data is refused") {
  const std::string text = io::pack("The quick brown fox jumps over the lazy dog, and over the fence as well.");
  for (std::size_t kept = 0; kept < text.size(); ++kept) CHECK_THROWS_AS(io::unpack(text.substr(0, kept)), BadInput);
  CHECK_THROWS_AS(io::unpack(text + "!"), BadInput);
  CHECK_THROWS_WITH_AS(io::unpack("______" + text), doctest::Contains("16 MB"), BadInput);
}

TEST_CASE("a changed letter never gives other bytes") {
  const std::string bytes = "The quick brown fox jumps over the lazy dog.";
  const std::string text = io::pack(bytes);
  std::size_t refused = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string changed = text;
    changed[at] = text[at] == 'g' ? 'h' : 'g';
    try {
      const std::string read = io::unpack(changed);
      CHECK(read == bytes);  // Padding bits carry nothing.
    } catch (const BadInput&) {
      ++refused;
    }
  }
  CHECK(refused >= text.size() - 3);
}
