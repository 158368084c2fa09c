#pragma once

#include "figure/figure.hpp"
#include "numerics/matrix.hpp"

/// Shapes on a square of pixels, which lie at whole coordinates and are stored row by row.
namespace lateral::masks {

using figure::Point;

/// The square that shapes are painted on, and their width in pixels.
struct Brush {
  int side = 0;
  float width = 1;
};

/// exp(−|r − centre|²/width²).
void paint_spot(Brush brush, Point centre, numerics::Vector& pixels);

/// exp(−d²/width²), where d is the distance from a line. Its angle is in radians, anticlockwise from level.
void paint_line(Brush brush, Point through, float angle, numerics::Vector& pixels);

/// tanh(d/width), with d signed.
void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels);

}  // namespace lateral::masks
