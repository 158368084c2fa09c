#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace lateral::io {

/// Grey pixels in rows from the top left: 0 is black and 255 white.
struct GreyImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> grey;

  bool operator==(const GreyImage&) const = default;
};

struct ReducedPicture {
  GreyImage picture;
  /// Each pixel is the mean of a square with this many pixels a side. Incomplete squares at the edges are dropped.
  int reduction = 1;
};

/// Reads a PNG or JPEG file as a viewer would show it: upright, and on white where it is transparent. The picture is
/// made grey, and reduced until neither side exceeds `max_side`. Throws BadInput for other formats, damaged files, and
/// pictures of over 50 megapixels.
ReducedPicture read_picture(std::string_view file, int max_side);

}  // namespace lateral::io
