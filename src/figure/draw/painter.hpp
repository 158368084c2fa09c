#pragma once

#include <cmath>
#include <functional>

#include "figure/draw.hpp"

namespace lateral::figure {

/// What the parts of one drawing share.
struct Painter {
  Canvas& canvas;
  Look look;
  const Palette& palette;
  Scale scale;
  std::optional<Point> pointer;
  Hit hit;
  bool in_tile = false;

  /// The unit of every margin.
  [[nodiscard]] float em() const { return look.type_size; }

  /// A line width or radius that was given for ordinary type.
  [[nodiscard]] float weight(float pixels) const { return pixels * look.type_size / 13; }

  [[nodiscard]] Type tick_type(Align align) const { return {.size = em(), .colour = palette.muted, .align = align}; }
  [[nodiscard]] Type label_type(Align align) const { return {.size = em(), .colour = palette.text, .align = align}; }
  [[nodiscard]] bool points_at(Rect area) const { return pointer && area.holds(*pointer); }
};

inline bool is_gap(Point pixel) {
  return std::isnan(pixel.x + pixel.y);
}

/// The largest size of this shape within `room`.
inline Point fit(Point room, float aspect) {
  const float width = std::max(0.0F, std::min(room.x, room.y * aspect));
  return {width, width / aspect};
}

/// The room that ticks and labels take, about.
Point margins(const Plot& plot, const Look& look);

/// The area that the tiles themselves take in a room.
float covered_by(const Tiles& tiles, Point room, const Look& look);

/// Each kind of panel says how much of some room it would use, and is drawn in that much.
Point size_in(const Plot& plot, Point room, const Look& look);
Point size_in(const Tiles& tiles, Point room, const Look& look);
Point size_in(const Surface& surface, Point room, const Look& look);
void draw_panel(Painter& painter, const Plot& plot, Rect area);
void draw_panel(Painter& painter, const Tiles& tiles, Rect area);
void draw_panel(Painter& painter, const Surface& surface, Rect area);

void draw_marks(Painter& painter, const Plot& plot, const Frame& frame);
void draw_labels(Painter& painter, const Plot& plot, const Frame& frame);

/// Whether a line carries its run's symbol, which shows where the run lies under another.
bool has_symbols(const Line& line);

/// Fills in the painter's hit, for a pointer within the frame.
void probe(Painter& painter, const Plot& plot, const Frame& frame);

/// "epoch: 12".
std::string reading(std::string_view label, float value);

/// Draws the legend and colour bars under the panels, with both in the middle of `area`, and returns the panels' part.
/// `height_in` says how much of some room the panels would take.
Rect draw_key(Painter& painter, const Figure& figure, Rect area, const std::function<float(Point room)>& height_in);

}  // namespace lateral::figure
