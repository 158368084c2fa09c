#pragma once

#include <span>

namespace lateral::ui {

/// `symbols` holds the characters that the other two fonts lack.
enum class FontFile { regular, bold, symbols };

/// The bytes of a TrueType file that is embedded in the program.
std::span<const unsigned char> font_file(FontFile file);

}  // namespace lateral::ui
