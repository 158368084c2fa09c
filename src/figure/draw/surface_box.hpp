#pragma once

#include "figure/draw/painter.hpp"
#include "figure/draw/projection.hpp"

namespace lateral::figure {

/// Draws the floor, walls and labelled axes around a surface. The axis titles stay within `bounds`.
void draw_surface_box(Painter& painter, const Surface& surface, const Projection& projection, Rect bounds);

}  // namespace lateral::figure
