#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace lateral::io {

/// A PNG file of red, green and blue bytes in rows from the top left. The comment goes into a text chunk.
std::string to_png(std::span<const std::uint8_t> pixels, int width, std::string_view comment);

}  // namespace lateral::io
