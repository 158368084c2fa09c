#include "io/png.hpp"

#include <cstdlib>
#include <memory>

#include "io/picture_header.hpp"
#include "io/stb.hpp"

namespace lateral::io {

namespace {

std::string high_first(std::uint32_t number) {
  std::string bytes;
  for (const unsigned shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string comment_chunk(std::string_view comment) {
  const std::string chunk = std::string("iTXt").append(png_comment_start).append(comment);
  return high_first(chunk.size() - 4) + chunk + high_first(png_checksum(chunk));
}

}  // namespace

std::string to_png(std::span<const std::uint8_t> pixels, int width, std::string_view comment) {
  constexpr int channels = 3;
  constexpr std::size_t header_end = 33;
  const int height = static_cast<int>(pixels.size()) / (channels * width);
  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> file(
      stbi_write_png_to_mem(pixels.data(), 0, width, height, channels, &size), std::free);
  if (!file) throw std::bad_alloc();
  return std::string(file.get(), file.get() + size).insert(header_end, comment_chunk(comment));
}

}  // namespace lateral::io
