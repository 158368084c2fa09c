#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/stb.hpp"

/// Picture files for tests, with `channels` bytes in each pixel.
namespace pictures {

using Bytes = std::vector<std::uint8_t>;

inline void append(void* file, void* bytes, int size) {
  static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
}

inline std::string png(int width, int height, const Bytes& pixels, int channels = 1) {
  std::string file;
  stbi_write_png_to_func(append, &file, width, height, channels, pixels.data(), 0);
  return file;
}

inline std::string jpeg(int width, int height, const Bytes& pixels) {
  std::string file;
  stbi_write_jpg_to_func(append, &file, width, height, 1, pixels.data(), 100);
  return file;
}

}  // namespace pictures
