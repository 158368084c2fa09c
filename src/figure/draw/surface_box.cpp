#include "figure/draw/surface_box.hpp"

#include <cmath>

namespace lateral::figure {
namespace {

/// One edge of the box that carries an axis, and the line that each of its ticks draws over the floor and walls.
struct Edge {
  const Axis& axis;
  float Place::* along;
  std::array<Place, 3> rule;  ///< It starts on the edge.

  [[nodiscard]] bool upright() const { return along == &Place::z; }

  [[nodiscard]] std::array<Point, 3> rule_at(float share, const Projection& projection) const {
    std::array<Point, 3> pixels;
    for (std::size_t i = 0; i < rule.size(); ++i) {
      Place place = rule[i];
      place.*along = share;
      pixels[i] = projection.pixel(place);
    }
    return pixels;
  }
};

/// An edge as it lies on the canvas.
struct Side {
  Point start;
  Point span;
  Point outward;  ///< One pixel away from the box.

  /// How far text of this size extends outwards.
  [[nodiscard]] float depth(Point size) const { return std::abs(outward.x) * size.x + std::abs(outward.y) * size.y; }

  /// The middle of text of this size that clears the edge by `distance`.
  [[nodiscard]] Point beside(float share, float distance, Point size) const {
    return start + span * share + outward * (distance + depth(size) / 2);
  }
};

Side side_of(const Edge& edge, const Projection& projection) {
  const Point start = edge.rule_at(0, projection)[0];
  const Point span = edge.rule_at(1, projection)[0] - start;
  const Point normal = Point{-span.y, span.x} * (1 / std::max(length(span), 1.0F));
  const bool inward = edge.upright() ? normal.x > 0 : normal.y < 0;
  return {start, span, inward ? normal * -1 : normal};
}

/// Writes an axis's title beyond tick labels as wide as `widest`, and returns its area.
Rect draw_title(Painter& painter, const Edge& edge, const Side& side, float widest, Rect bounds) {
  const float em = painter.em();
  Type type = painter.label_type(Align::centre);
  type.upwards = edge.upright();
  const std::string text =
      painter.canvas.shorten(edge.axis.label, type, type.upwards ? bounds.height() : bounds.width() / 2);
  const float extent = painter.canvas.width_of(text, type);
  const Point size = type.upwards ? Point{em, extent} : Point{extent, em};
  Point at = side.beside(0.5F, 0.8F * em + side.depth({widest, em}), size);
  at.x = std::max(std::min(at.x, bounds.right - size.x / 2), bounds.left + size.x / 2);
  at.y = std::min(at.y, bounds.bottom - em / 2);
  painter.canvas.text(at, text, type);
  return Rect::around(at, size);
}

/// Labels that would touch the title or one another are left out.
void draw_scale(Painter& painter, const Edge& edge, const Side& side, std::span<const Axis::Tick> marks, Rect bounds) {
  const float em = painter.em();
  const Type type = painter.tick_type(Align::centre);
  float widest = 0;
  for (const Axis::Tick& tick : marks) widest = std::max(widest, painter.canvas.width_of(tick.label, type));
  const Rect title = draw_title(painter, edge, side, widest, bounds).inset(edge.upright() ? 0 : -0.25F * em, 0);
  Rect last;
  for (const Axis::Tick& tick : marks) {
    const float share = share_of(edge.axis, tick.at);
    const Point foot = side.start + side.span * share;
    painter.canvas.segment(foot, foot + side.outward * (0.3F * em), {painter.palette.axis});
    const Point size{painter.canvas.width_of(tick.label, type), em};
    // Where two edges meet, each one's label steps back from the corner.
    const bool cornered = std::abs(share - edge.rule[0].*edge.along) < 0.03F;
    const float step = std::copysign(edge.upright() ? 0.4F * em : 0.45F * size.x, 0.5F - share) / length(side.span);
    const Rect area = Rect::around(side.beside(cornered ? share + step : share, 0.45F * em, size), size);
    if (area.meets(last) || area.inset(0, 0.15F * em).meets(title)) continue;
    painter.canvas.text(area.centre(), tick.label, type);
    last = area.inset(-0.15F * em);
  }
}

void draw_edge(Painter& painter, const Edge& edge, const Projection& projection, Rect bounds) {
  const Side side = side_of(edge, projection);
  const float ems = length(side.span) / painter.em();
  std::vector<Axis::Tick> marks = ticks(edge.axis, ems / (edge.upright() ? 2.6F : 3.8F));
  std::erase_if(marks, [&](const Axis::Tick& tick) {
    const float share = share_of(edge.axis, tick.at);
    return std::isnan(share) || share < -0.001F || share > 1.001F;
  });
  for (const Axis::Tick& tick : marks) {
    painter.canvas.line(edge.rule_at(share_of(edge.axis, tick.at), projection), {painter.palette.grid});
  }
  painter.canvas.segment(side.start, side.start + side.span, {painter.palette.axis});
  if (!painter.look.bare && ems > 2.5F) draw_scale(painter, edge, side, marks, bounds);
}

}  // namespace

void draw_box(Painter& painter, const Surface& surface, const Projection& projection, Rect bounds) {
  const Place near = projection.near_corner();
  const Place far{1 - near.x, 1 - near.y};
  Place left{near.x, far.y};
  Place right{far.x, near.y};
  if (projection.pixel(left).x > projection.pixel(right).x) std::swap(left, right);
  painter.canvas.convex(
      std::array{projection.pixel(near), projection.pixel(left), projection.pixel(far), projection.pixel(right)},
      painter.palette.wash);
  draw_edge(painter, {surface.x, &Place::x, {near, far, {far.x, far.y, 1}}}, projection, bounds);
  draw_edge(painter, {surface.y, &Place::y, {near, far, {far.x, far.y, 1}}}, projection, bounds);
  draw_edge(painter, {surface.z, &Place::z, {left, far, right}}, projection, bounds);
}

}  // namespace lateral::figure
