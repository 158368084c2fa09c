#include "io/pack.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>

#include "base/error.hpp"
#include "io/stb.hpp"

namespace lateral::io {

namespace {

constexpr std::size_t largest = 16 << 20;
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void refuse_damage() {
  throw BadInput("The data in this link is damaged, or was cut short. Ask for the link again, or as a file.");
}

void check_size(std::size_t size) {
  if (size > largest) throw BadInput("This data is larger than 16 MB, which is the most that a link can hold.");
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text.push_back(alphabet[bits >> (count - 6) & 63]);
  }
  if (count > 0) text.push_back(alphabet[bits << (6 - count) & 63]);
  return text;
}

std::string from_base64(std::string_view text) {
  static constexpr auto digits = [] {
    std::array<int, 256> table{};
    for (int& digit : table) digit = -1;
    for (int digit = 0; digit < 64; ++digit) table[alphabet[digit]] = digit;
    return table;
  }();
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text) {
    const int digit = digits[static_cast<unsigned char>(letter)];
    if (digit < 0) refuse_damage();
    bits = bits << 6 | digit;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes.push_back(static_cast<char>(bits >> count));
  }
  return bytes;
}

/// What a zlib stream of these bytes ends with. stb writes it, and does not check it.
std::string adler_checksum(std::string_view bytes) {
  constexpr std::uint32_t prime = 65521;
  std::uint32_t sum = 1;
  std::uint32_t sum_of_sums = 0;
  for (const unsigned char byte : bytes) {
    sum = (sum + byte) % prime;
    sum_of_sums = (sum_of_sums + sum) % prime;
  }
  return {static_cast<char>(sum_of_sums >> 8), static_cast<char>(sum_of_sums), static_cast<char>(sum >> 8),
          static_cast<char>(sum)};
}

}  // namespace

std::string pack(std::string_view bytes) {
  check_size(bytes.size());
  const auto size = static_cast<std::uint32_t>(bytes.size());
  std::string copy(bytes);  // stb wants a pointer that it could write through.
  int length = 0;
  const std::unique_ptr<unsigned char, decltype(&stbi_image_free)> stream(
      stbi_zlib_compress(reinterpret_cast<unsigned char*>(copy.data()), static_cast<int>(size), &length, 8),
      stbi_image_free);
  std::string packed(reinterpret_cast<const char*>(&size), sizeof size);
  return to_base64(packed.append(reinterpret_cast<const char*>(stream.get()), length));
}

std::string unpack(std::string_view text) {
  const std::string packed = from_base64(text);
  std::uint32_t size = 0;
  if (packed.size() < sizeof size) refuse_damage();
  std::memcpy(&size, packed.data(), sizeof size);
  check_size(size);
  std::string bytes(size, '\0');
  const std::string_view stream = std::string_view(packed).substr(sizeof size);
  const auto length = static_cast<int>(size);
  if (size > 0 &&
      stbi_zlib_decode_buffer(bytes.data(), length, stream.data(), static_cast<int>(stream.size())) != length) {
    refuse_damage();
  }
  if (!stream.ends_with(adler_checksum(bytes))) refuse_damage();
  return bytes;
}

}  // namespace lateral::io
