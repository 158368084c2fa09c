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

TEST_CASE("text that Lateral 0.1.0 packed, with another compressor, still unpacks") {
  std::string sentences;
  for (int copy = 0; copy < 4; ++copy) sentences += "The quick brown fox jumps over the lazy dog. ";
  CHECK(io::unpack("tAAAAHheC8lIVSgszUzOVkgqyi_PU0jLr1DIKs0tKFbIL0stUigBSuckVlUqpOSn6ykMEsUA-mBAnQ") == sentences);
  CHECK(io::unpack("AQAAAHheqwAAAHkAeQ") == "x");
  CHECK(io::unpack("AAAAAHheAAAAAQ").empty());
}

TEST_CASE("a stream that holds more or fewer bytes than its count says is refused") {
  // The first four letters hold the low three bytes of the count.
  const auto with_count_of = [](const std::string& other) {
    return io::pack(std::string(1000, 'a')).replace(0, 4, io::pack(other), 0, 4);
  };
  CHECK(io::unpack(with_count_of(std::string(1000, 'b'))) == std::string(1000, 'a'));
  for (const std::size_t count : {0, 999, 1001}) {
    CHECK_THROWS_AS(io::unpack(with_count_of(std::string(count, 'b'))), BadInput);
  }
}

TEST_CASE("damaged or oversized packed data is refused") {
  const std::string text = io::pack("The quick brown fox jumps over the lazy dog, and over the fence as well.");
  for (std::size_t kept = 0; kept < text.size(); ++kept) CHECK_THROWS_AS(io::unpack(text.substr(0, kept)), BadInput);
  CHECK_THROWS_AS(io::unpack(text + "!"), BadInput);
  CHECK_THROWS_AS(io::unpack(text + "AAAA"), BadInput);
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
      CHECK(read ==
            bytes);  // The last letter of Base64, and the last byte of a compressed block, may have unused bits.
    } catch (const BadInput&) {
      ++refused;
    }
  }
  CHECK(refused >= text.size() - 3);
}
