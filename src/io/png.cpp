#include "io/png.hpp"

#include <new>

#include "io/compression.hpp"
#include "io/picture_header.hpp"
#include "io/stb.hpp"

namespace lateral::io {

namespace {

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const unsigned shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// A chunk is the length of its data, its name, the data, and the CRC of the name and the data.
std::string comment_chunk(std::string_view comment) {
  const std::string chunk = std::string("iTXt").append(png_comment_start).append(comment);
  return big_endian(chunk.size() - 4) + chunk + big_endian(crc_of(chunk));
}

}  // namespace

std::string to_png(std::span<const std::uint8_t> pixels, int width, std::string_view comment) {
  constexpr int channels = 3;
  constexpr std::size_t header_end = 33;  // The signature and the IHDR chunk, which must come first.
  const int height = static_cast<int>(pixels.size()) / (channels * width);
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  std::string file;
  if (stbi_write_png_to_func(append, &file, width, height, channels, pixels.data(), 0) == 0) throw std::bad_alloc();
  file.insert(header_end, comment_chunk(comment));
  return file;
}

}  // namespace lateral::io
