#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace lateral::io {

/// Returns a PNG file. `pixels` holds red, green and blue bytes in rows from the top left. The comment is stored in a
/// text chunk.
std::string to_png(std::span<const std::uint8_t> pixels, int width, std::string_view comment);

}  // namespace lateral::io
