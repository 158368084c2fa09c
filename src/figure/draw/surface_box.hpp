#pragma once

#include "figure/draw/painter.hpp"
#include "figure/draw/projection.hpp"

namespace lateral::figure {

/// The floor, walls and labelled axes that a surface stands in. Their titles stay within `bounds`.
void draw_box(Painter& painter, const Surface& surface, const Projection& projection, Rect bounds);

}  // namespace lateral::figure
