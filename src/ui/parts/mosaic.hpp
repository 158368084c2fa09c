#pragma once

#include <functional>

#include "figure/canvas.hpp"

namespace lateral::ui {

/// Something that needs a rectangle in a mosaic.
struct MosaicItem {
  float weight = 1;  ///< Its importance relative to the other items.
  /// The area that it would really use in a rectangle of this size.
  std::function<float(figure::Point size)> coverage;
};

/// Divides an area among the items, in their order, using the rows or columns that show them largest. It tries every
/// way to break the items into rows or columns, so it suits only a handful of items.
std::vector<figure::Rect> mosaic(std::span<const MosaicItem> items, figure::Point size, float gap);

}  // namespace lateral::ui
