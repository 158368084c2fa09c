// Compiles stb's picture reader and writer. The writer lets its user supply the compressor and the CRC of PNG files.
#include <cstdlib>

#include "io/compression.hpp"

namespace {

std::string_view as_bytes(const unsigned char* data, int size) {
  return {reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)};
}

/// Returns a zlib stream in memory that stb will release with free().
unsigned char* compress_for_stb(const unsigned char* data, int size, int* stream_size, int /*quality*/) {
  const std::string stream = lateral::io::to_zlib_stream(as_bytes(data, size));
  auto* const copy = static_cast<unsigned char*>(std::malloc(stream.size()));
  if (copy != nullptr) stream.copy(reinterpret_cast<char*>(copy), stream.size());
  *stream_size = static_cast<int>(stream.size());
  return copy;
}

}  // namespace

#define STBIW_ZLIB_COMPRESS compress_for_stb
#define STBIW_CRC32(data, size) lateral::io::crc_of(as_bytes(data, size))
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include "io/stb.hpp"
