#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The parts of zlib that Lateral uses.
namespace lateral::io {

/// Compresses bytes into a zlib stream (RFC 1950).
std::string to_zlib_stream(std::string_view bytes);

/// Returns the `size` bytes that a zlib stream holds. Returns nothing if the stream is damaged, holds another number
/// of bytes, or is followed by anything. It never decompresses more than `size` bytes.
std::optional<std::string> from_zlib_stream(std::string_view stream, std::size_t size);

/// Returns the CRC-32 that ends a PNG chunk.
std::uint32_t crc_of(std::string_view bytes);

}  // namespace lateral::io
