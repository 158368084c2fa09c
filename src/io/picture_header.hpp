#pragma once

#include <cstdint>
#include <string_view>

namespace lateral::io {

/// The first bytes of the PNG iTXt chunk that holds a comment: the keyword "Comment", and then zero bytes that end the
/// keyword, mark the text as uncompressed, and leave the language and the translated keyword empty.
inline constexpr std::string_view png_comment_start{"Comment\0\0\0\0\0", 12};

/// The facts about a picture file that are needed before it is decoded, or that the decoder does not report.
struct PictureHeader {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  int orientation = 1;    ///< The Exif orientation, from 1 to 8.
  bool complete = false;  ///< The file has its end marker. Without this check, the decoder would invent missing pixels.
  std::string_view comment;  ///< The comment that `to_png` wrote, if any. It points into the file's bytes.
};

bool is_png(std::string_view file);

/// Throws BadInput if the file is neither PNG nor JPEG.
PictureHeader read_picture_header(std::string_view file);

}  // namespace lateral::io
