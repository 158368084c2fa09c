#include "io/compression.hpp"

#include <zlib.h>

#include <new>

namespace lateral::io {

namespace {

const Bytef* zlib_input(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

Bytef* zlib_output(std::string& bytes) {
  return reinterpret_cast<Bytef*>(bytes.data());
}

}  // namespace

std::string to_zlib_stream(std::string_view bytes) {
  std::size_t size = compressBound_z(bytes.size());
  std::string stream(size, '\0');
  // The buffer is large enough for any input, so only a lack of memory can make this fail.
  if (compress_z(zlib_output(stream), &size, zlib_input(bytes), bytes.size()) != Z_OK) throw std::bad_alloc();
  stream.resize(size);
  return stream;
}

std::optional<std::string> from_zlib_stream(std::string_view stream, std::size_t size) {
  std::string bytes(size, '\0');
  std::size_t bytes_written = size;
  std::size_t bytes_read = stream.size();
  const int status = uncompress2_z(zlib_output(bytes), &bytes_written, zlib_input(stream), &bytes_read);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK || bytes_written != size || bytes_read != stream.size()) return std::nullopt;
  return bytes;
}

std::uint32_t crc_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, zlib_input(bytes), bytes.size()));
}

}  // namespace lateral::io
