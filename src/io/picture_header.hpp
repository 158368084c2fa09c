#pragma once

#include <cstdint>
#include <string_view>

namespace lateral::io {

/// What must be known of a picture's file before it is decoded, and the decoder does not tell.
struct PictureHeader {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  int orientation = 1;    ///< As Exif numbers them.
  bool complete = false;  ///< The mark that ends the pixels is there. The decoder would make up those that are missing.
};

/// Throws BadInput if the file is neither PNG nor JPEG.
PictureHeader read_picture_header(std::string_view file);

}  // namespace lateral::io
