#include "figure/draw/surface_box.hpp"

#include <cmath>

namespace lateral::figure {
namespace {

/// An edge of the box that carries an axis.
struct AxisEdge {
  const Axis& axis;
  float BoxPoint::* along;  ///< The coordinate that changes along the edge.
  std::array<BoxPoint, 3>
      grid_line;  ///< The line that a tick draws over the floor and walls. Its first point is on the edge.

  [[nodiscard]] bool is_vertical() const { return along == &BoxPoint::z; }

  [[nodiscard]] std::array<Point, 3> grid_line_at(float fraction, const Projection& projection) const {
    std::array<Point, 3> pixels;
    for (std::size_t i = 0; i < grid_line.size(); ++i) {
      BoxPoint point = grid_line[i];
      point.*along = fraction;
      pixels[i] = projection.pixel(point);
    }
    return pixels;
  }
};

/// An edge as it lies on the canvas.
struct ProjectedEdge {
  Point start;
  Point span;
  Point outward;  ///< The unit vector that points away from the box.

  /// Returns how far text of this size extends in the outward direction.
  [[nodiscard]] float depth(Point size) const { return std::abs(outward.x) * size.x + std::abs(outward.y) * size.y; }

  /// Returns the centre of text of this size that lies beside the edge, `distance` away from it.
  [[nodiscard]] Point beside(float fraction, float distance, Point size) const {
    return start + span * fraction + outward * (distance + depth(size) / 2);
  }
};

ProjectedEdge project_edge(const AxisEdge& edge, const Projection& projection) {
  const Point start = edge.grid_line_at(0, projection)[0];
  const Point span = edge.grid_line_at(1, projection)[0] - start;
  const Point normal = Point{-span.y, span.x} * (1 / std::max(length(span), 1.0F));
  const bool inward = edge.is_vertical() ? normal.x > 0 : normal.y < 0;
  return {start, span, inward ? normal * -1 : normal};
}

/// Draws an axis's title beyond its tick labels, and returns the title's area. `widest` is the width of the widest
/// label.
Rect draw_title(Painter& painter, const AxisEdge& edge, const ProjectedEdge& projected, float widest, Rect bounds) {
  const float em = painter.em();
  TextStyle style = painter.label_style(Align::centre);
  style.upwards = edge.is_vertical();
  const std::string text =
      painter.canvas.shorten(edge.axis.label, style, style.upwards ? bounds.height() : bounds.width() / 2);
  const float extent = painter.canvas.width_of(text, style);
  const Point size = style.upwards ? Point{em, extent} : Point{extent, em};
  Point at = projected.beside(0.5F, 0.8F * em + projected.depth({widest, em}), size);
  at.x = std::max(std::min(at.x, bounds.right - size.x / 2), bounds.left + size.x / 2);
  at.y = std::min(at.y, bounds.bottom - em / 2);
  painter.canvas.text(at, text, style);
  return Rect::around(at, size);
}

/// Draws an axis's ticks, their labels and its title. A label that would touch the title or another label is left out.
void draw_tick_labels(Painter& painter, const AxisEdge& edge, const ProjectedEdge& projected,
                      std::span<const Axis::Tick> axis_ticks, Rect bounds) {
  const float em = painter.em();
  const TextStyle style = painter.tick_style(Align::centre);
  float widest = 0;
  for (const Axis::Tick& tick : axis_ticks) widest = std::max(widest, painter.canvas.width_of(tick.label, style));
  const Rect title =
      draw_title(painter, edge, projected, widest, bounds).inset(edge.is_vertical() ? 0 : -0.25F * em, 0);
  Rect previous_label;
  for (const Axis::Tick& tick : axis_ticks) {
    const float fraction = fraction_along(edge.axis, tick.at);
    const Point on_edge = projected.start + projected.span * fraction;
    painter.canvas.segment(on_edge, on_edge + projected.outward * (0.3F * em), {painter.palette.axis});
    const Point size{painter.canvas.width_of(tick.label, style), em};
    // Where two edges meet, their labels are moved away from the corner so that they do not collide.
    const bool at_corner = std::abs(fraction - edge.grid_line[0].*edge.along) < 0.03F;
    const float step =
        std::copysign(edge.is_vertical() ? 0.4F * em : 0.45F * size.x, 0.5F - fraction) / length(projected.span);
    const Rect area = Rect::around(projected.beside(at_corner ? fraction + step : fraction, 0.45F * em, size), size);
    if (area.overlaps(previous_label) || area.inset(0, 0.15F * em).overlaps(title)) continue;
    painter.canvas.text(area.centre(), tick.label, style);
    previous_label = area.inset(-0.15F * em);
  }
}

void draw_edge(Painter& painter, const AxisEdge& edge, const Projection& projection, Rect bounds) {
  const ProjectedEdge projected = project_edge(edge, projection);
  const float length_in_ems = length(projected.span) / painter.em();
  std::vector<Axis::Tick> axis_ticks = ticks(edge.axis, length_in_ems / (edge.is_vertical() ? 2.6F : 3.8F));
  std::erase_if(axis_ticks, [&](const Axis::Tick& tick) {
    const float fraction = fraction_along(edge.axis, tick.at);
    return std::isnan(fraction) || fraction < -0.001F || fraction > 1.001F;
  });
  for (const Axis::Tick& tick : axis_ticks) {
    painter.canvas.line(edge.grid_line_at(fraction_along(edge.axis, tick.at), projection), {painter.palette.grid});
  }
  painter.canvas.segment(projected.start, projected.start + projected.span, {painter.palette.axis});
  if (!painter.options.is_thumbnail && length_in_ems > 2.5F)
    draw_tick_labels(painter, edge, projected, axis_ticks, bounds);
}

}  // namespace

void draw_surface_box(Painter& painter, const Surface& surface, const Projection& projection, Rect bounds) {
  const BoxPoint near = projection.near_corner();
  const BoxPoint far{1 - near.x, 1 - near.y};
  BoxPoint left{near.x, far.y};
  BoxPoint right{far.x, near.y};
  if (projection.pixel(left).x > projection.pixel(right).x) std::swap(left, right);
  painter.canvas.convex(
      std::array{projection.pixel(near), projection.pixel(left), projection.pixel(far), projection.pixel(right)},
      painter.palette.wash);
  draw_edge(painter, {surface.x, &BoxPoint::x, {near, far, {far.x, far.y, 1}}}, projection, bounds);
  draw_edge(painter, {surface.y, &BoxPoint::y, {near, far, {far.x, far.y, 1}}}, projection, bounds);
  draw_edge(painter, {surface.z, &BoxPoint::z, {left, far, right}}, projection, bounds);
}

}  // namespace lateral::figure
