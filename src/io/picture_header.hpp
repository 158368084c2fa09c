#pragma once

#include <cstdint>
#include <string_view>

namespace lateral::io {

/// How a comment's iTXt chunk starts: its keyword, "not compressed", and an empty language and translation.
inline constexpr std::string_view png_comment_start{"Comment\0\0\0\0\0", 12};

/// What must be known of a picture's file before it is decoded, and the decoder does not tell.
struct PictureHeader {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  int orientation = 1;    ///< As Exif numbers them.
  bool complete = false;  ///< The mark that ends the pixels is there. The decoder would make up those that are missing.
  std::string_view comment;  ///< A PNG's, as `to_png` writes it. It lies in the file's bytes.
};

bool is_png(std::string_view file);

/// Throws BadInput if the file is neither PNG nor JPEG.
PictureHeader read_picture_header(std::string_view file);

}  // namespace lateral::io
