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

/// Samples are drawn up to so many at a time, which keeps the processor busy where one would keep it waiting.
inline constexpr std::size_t batch_size = 8;

/// exp(−|r − centre|²/width²), for a batch of pictures.
void paint_spots(Brush brush, const Point* centres, std::span<numerics::Vector> pictures);

inline void paint_spot(Brush brush, Point centre, numerics::Vector& pixels) {
  paint_spots(brush, &centre, {&pixels, 1});
}

/// exp(−d²/width²), where d is the distance from a line. Its angle is in radians, anticlockwise from level.
void paint_line(Brush brush, Point through, float angle, numerics::Vector& pixels);

/// tanh(d/width), with d signed.
void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels);

}  // namespace lateral::masks
