#include "io/pack.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>

#include "base/error.hpp"
#include "io/compression.hpp"

namespace lateral::io {

namespace {

constexpr std::size_t max_packed_bytes = 16 << 20;
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Lateral 0.1.0 wrote this stream for empty data. It has a header and a checksum but no deflate block, so zlib refuses
/// it.
constexpr std::string_view old_empty_stream{"\x78\x5E\0\0\0\1", 6};

[[noreturn]] void refuse_damage() {
  throw BadInput("The data in this link is damaged, or was cut short. Ask for the link again, or as a file.");
}

void check_size(std::size_t size) {
  if (size > max_packed_bytes)
    throw BadInput("This data is larger than 16 MB, which is the most that a link can hold.");
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int bit_count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (bit_count += 8; bit_count >= 6; bit_count -= 6) text.push_back(alphabet[bits >> (bit_count - 6) & 63]);
  }
  if (bit_count > 0) text.push_back(alphabet[bits << (6 - bit_count) & 63]);
  return text;
}

std::string from_base64(std::string_view text) {
  static constexpr auto digits = [] {
    std::array<int, 256> table{};
    table.fill(-1);
    for (int digit = 0; digit < 64; ++digit) table[alphabet[digit]] = digit;
    return table;
  }();
  std::string bytes;
  unsigned bits = 0;
  int bit_count = 0;
  for (const char letter : text) {
    const int digit = digits[static_cast<unsigned char>(letter)];
    if (digit < 0) refuse_damage();
    bits = bits << 6 | digit;
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes.push_back(static_cast<char>(bits >> bit_count));
  }
  return bytes;
}

}  // namespace

std::string pack(std::string_view bytes) {
  check_size(bytes.size());
  const auto size = static_cast<std::uint32_t>(bytes.size());
  return to_base64(std::string(reinterpret_cast<const char*>(&size), sizeof size) + to_zlib_stream(bytes));
}

std::string unpack(std::string_view text) {
  const std::string packed = from_base64(text);
  std::uint32_t size = 0;
  if (packed.size() < sizeof size) refuse_damage();
  std::memcpy(&size, packed.data(), sizeof size);
  check_size(size);
  const std::string_view stream = std::string_view(packed).substr(sizeof size);
  if (size == 0 && stream == old_empty_stream) return {};
  std::optional<std::string> bytes = from_zlib_stream(stream, size);
  if (!bytes) refuse_damage();
  return *std::move(bytes);
}

}  // namespace lateral::io
