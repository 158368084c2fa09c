#pragma once

#include <functional>

#include "figure/canvas.hpp"

namespace lateral::ui {

/// Something to be given a place in a mosaic.
struct Piece {
  float weight = 1;                                   ///< The room that it deserves.
  std::function<float(figure::Point size)> coverage;  ///< How much of a place of this size it would put to use.
};

/// Fills an area with the pieces, in order, in whichever rows or columns show them largest. For a handful of pieces.
std::vector<figure::Rect> mosaic(std::span<const Piece> pieces, figure::Point size, float gap);

}  // namespace lateral::ui
