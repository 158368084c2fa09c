#pragma once

#include "figure/canvas.hpp"

namespace lateral::figure {

/// Returns where a value lies along an axis: 0 at `from` and 1 at `to`. The result is not finite if the axis cannot
/// show the value, as with a negative number on a logarithmic axis.
float fraction_along(const Axis& axis, float value);

/// Returns the value that lies this fraction of the way along an axis.
float value_at(const Axis& axis, float fraction);

/// Returns the ticks that the axis lists, or else about `target_count` ticks at round numbers.
std::vector<Axis::Tick> ticks(const Axis& axis, float target_count);

/// Formats a value to three significant digits. A NaN becomes "none".
std::string number(float value);

/// A pair of axes placed on a canvas.
struct PlotFrame {
  Rect area;
  Axis x;
  Axis y;

  [[nodiscard]] Point pixel(Point value) const;

  /// Returns the value at a pixel, clamped to the axes.
  [[nodiscard]] Point value(Point pixel) const;
};

}  // namespace lateral::figure
