#pragma once

#include <cmath>
#include <functional>

#include "figure/draw.hpp"

namespace lateral::figure {

/// The state that is shared while one figure is drawn.
struct Painter {
  Canvas& canvas;
  DrawOptions options;
  const Palette& palette;
  Scale scale;
  std::optional<Point> pointer;
  Hit hit;
  bool in_tile = false;

  /// Returns the font size, which is the unit of every margin.
  [[nodiscard]] float em() const { return options.font_size; }

  /// Scales a line width or a radius that was chosen for a 13-pixel font to the present font size.
  [[nodiscard]] float scaled(float pixels) const { return pixels * options.font_size / 13; }

  [[nodiscard]] TextStyle tick_style(Align align) const {
    return {.size = em(), .colour = palette.muted, .align = align};
  }
  [[nodiscard]] TextStyle label_style(Align align) const {
    return {.size = em(), .colour = palette.text, .align = align};
  }
  [[nodiscard]] bool pointer_is_in(Rect area) const { return pointer && area.contains(*pointer); }
};

inline bool is_gap(Point pixel) {
  return std::isnan(pixel.x + pixel.y);
}

/// Returns the largest size with this aspect ratio that fits in `available`.
inline Point largest_fit(Point available, float aspect) {
  const float width = std::max(0.0F, std::min(available.x, available.y * aspect));
  return {width, width / aspect};
}

/// Returns an estimate of the width and height that a plot's ticks and labels take.
Point axis_margins(const Plot& plot, const DrawOptions& options);

/// Returns the area that the tiles would fill, without the gaps between them.
float tiles_area(const Tiles& tiles, Point available, const DrawOptions& options);

/// Returns how much of the available size a panel would use.
Point panel_size(const Plot& plot, Point available, const DrawOptions& options);
Point panel_size(const Tiles& tiles, Point available, const DrawOptions& options);
Point panel_size(const Surface& surface, Point available, const DrawOptions& options);

void draw_panel(Painter& painter, const Plot& plot, Rect area);
void draw_panel(Painter& painter, const Tiles& tiles, Rect area);
void draw_panel(Painter& painter, const Surface& surface, Rect area);

void draw_marks(Painter& painter, const Plot& plot, const PlotFrame& frame);
void draw_labels(Painter& painter, const Plot& plot, const PlotFrame& frame);

/// Whether a line is marked with its run's symbols, which keep it visible when another run's line covers it.
bool has_symbols(const Line& line);

/// Sets the painter's hit to what lies under the pointer, which must be within the frame.
void hit_test(Painter& painter, const Plot& plot, const PlotFrame& frame);

/// Formats a line of hover text, such as "epoch: 12".
std::string hover_line(std::string_view label, float value);

/// Draws the legend and colour bars below the panels, and returns the part of `area` that is left for the panels.
/// `panels_height` says how tall the panels would be in a given size, so that the legend can sit close to them.
Rect draw_legend(Painter& painter, const Figure& figure, Rect area,
                 const std::function<float(Point available)>& panels_height);

}  // namespace lateral::figure
