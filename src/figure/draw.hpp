#pragma once

#include "figure/axes.hpp"

namespace lateral::figure {

/// The direction from which surfaces are seen, in degrees. When `turn` is 0, x runs to the right and y away from the
/// viewer.
struct Camera {
  float turn = 35;
  float tilt = 28;  ///< The camera's angle above the horizon.
};

/// The options for drawing a figure that are not part of the figure itself.
struct DrawOptions {
  const Palette* palette = &light_palette();
  float font_size = 12;  ///< The font size of tick labels, in pixels. Margins and line widths scale with it.
  Camera camera;
  bool heat_maps = false;     ///< Surfaces are drawn as heat maps.
  bool is_thumbnail = false;  ///< Text, axes, legend and colour bars are left out.
};

/// What lies under the pointer.
struct Hit {
  std::vector<std::string> lines;  ///< The lines of the hover text.
  std::optional<Point> anchor;     ///< The pixel of the data point that the hover text describes.
  Edit click;                      ///< What a click sets.
  std::optional<Drag> drag;
  PlotFrame frame;                 ///< The frame that converts the pixels of a drag into values.
  bool drag_turns_camera = false;  ///< Dragging moves the camera.
};

/// Draws a figure's panels, legend and colour bars, and returns what lies under the pointer. The caller draws the title
/// and the caption.
Hit draw(const Figure& figure, Canvas& canvas, Rect area, const DrawOptions& options,
         std::optional<Point> pointer = {});

/// Draws a disc, or a square for run b and a triangle for run c, so that colour is not the only way to tell runs apart.
void draw_symbol(Canvas& canvas, ThemeColour series, Point at, float radius, Colour colour);

/// Returns the area, in square pixels, that the figure's panels would usefully fill in a rectangle of this size.
/// Layouts are ranked by it.
float coverage(const Figure& figure, Point size, const DrawOptions& options);

/// Returns the text that a drag gives its parameter after the pointer has passed through these pixels.
std::string drag_value(const Drag& drag, const PlotFrame& frame, std::span<const Point> pixels);

}  // namespace lateral::figure
