#pragma once

#include "figure/canvas.hpp"

namespace lateral::figure {

/// Where a value lies along an axis: 0 at `from` and 1 at `to`. Not finite if it has no place there.
float share_of(const Axis& axis, float value);
float value_at(const Axis& axis, float share);

/// The axis's own ticks, or about `wanted` round ones.
std::vector<Axis::Tick> ticks(const Axis& axis, float wanted);

/// A value to three figures, with a true minus sign.
std::string number(float value);

/// A pair of axes placed on a canvas.
struct Frame {
  Rect area;
  Axis x;
  Axis y;

  [[nodiscard]] Point pixel(Point value) const;

  /// The nearest value within the axes.
  [[nodiscard]] Point value(Point pixel) const;
};

}  // namespace lateral::figure
