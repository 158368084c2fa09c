#pragma once

#include "figure/figure.hpp"
#include "numerics/matrix.hpp"

/// Paints shapes on a square of pixels. Pixels lie at whole coordinates, and are stored row by row.
namespace lateral::masks {

using figure::Point;

/// The side of the square and the width of the shapes, both in pixels.
struct Brush {
  int side = 0;
  float width = 1;
};

/// A spot or a line is cut to zero where d²/width² reaches this value, so that no product of two pixels is subnormal.
inline constexpr float gaussian_cutoff = 18;

/// The most samples that are drawn in one call. The processor can overlap the work on independent samples.
inline constexpr std::size_t batch_size = 8;

/// Paints exp(−|r − centre|²/width²) in each picture of a batch. There is one centre for each picture.
void paint_spots(Brush brush, const Point* centres, std::span<numerics::Vector> pictures);

inline void paint_spot(Brush brush, Point centre, numerics::Vector& pixels) {
  paint_spots(brush, &centre, {&pixels, 1});
}

/// Paints exp(−d²/width²), where d is the distance from a line. The angle is in radians, anticlockwise from horizontal.
void paint_line(Brush brush, Point through, float angle, numerics::Vector& pixels);

/// Paints tanh(d/width), where d is the signed distance from such a line.
void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels);

}  // namespace lateral::masks
