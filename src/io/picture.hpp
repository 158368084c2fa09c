#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace lateral::io {

/// Grey pixels in rows from the top left: 0 is black and 255 white.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> grey;

  bool operator==(const Picture&) const = default;
};

struct ReducedPicture {
  Picture picture;
  /// Each pixel is the mean of a square of this many each way. Part squares at the edge are dropped.
  int reduction = 1;
};

/// A PNG or JPEG file as a viewer shows it: upright, and on white where it is transparent. It is made grey, and reduced
/// until neither side exceeds `longest`. Throws BadInput for other or damaged files, and for over 50 megapixels.
ReducedPicture read_picture(std::string_view file, int longest);

}  // namespace lateral::io
