#pragma once

#include "figure/axes.hpp"

namespace lateral::figure {

/// Where surfaces are seen from, in degrees. With no turn, x runs to the right and y away from the viewer.
struct Camera {
  float turn = 35;
  float tilt = 28;  ///< Above the horizon.
};

/// The choices of the viewer.
struct Look {
  const Palette* palette = &light_palette();
  float type_size = 12;  ///< Of tick labels, in pixels. Margins and line widths follow it.
  Camera camera;
  bool heat_maps = false;  ///< In place of 3-D surfaces.
  bool bare = false;       ///< No text, legend or colour bar, as for a thumbnail.
};

/// What lies under the pointer.
struct Hit {
  std::vector<std::string> lines;  ///< Its values, to show on hover.
  std::optional<Point> spot;       ///< The pixel that they belong to.
  Edit click;                      ///< What a click sets.
  std::optional<Drag> drag;
  Frame frame;         ///< Turns the pixels of a drag into values.
  bool turns = false;  ///< Dragging moves the camera.
};

/// Draws a figure's panels, legend and colour bars. Its title and caption are left to the caller.
Hit draw(const Figure& figure, Canvas& canvas, Rect area, const Look& look, std::optional<Point> pointer = {});

/// A disc, or about as much of a square for run b and of a triangle for run c, so that colour is not the only cue.
void draw_symbol(Canvas& canvas, Ink ink, Point at, float radius, Colour colour);

/// How large the figure's panels come out in an area of this size, in pixels squared. It ranks arrangements.
float coverage(const Figure& figure, Point size, const Look& look);

/// The value of a drag's key, after the pointer has passed through these pixels.
std::string drag_value(const Drag& drag, const Frame& frame, std::span<const Point> pixels);

}  // namespace lateral::figure
