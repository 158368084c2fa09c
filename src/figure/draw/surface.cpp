#include <cmath>

#include "figure/draw/painter.hpp"
#include "figure/draw/projection.hpp"

namespace lateral::figure {
namespace {

/// The value of grid point `index` of `count`, which lie evenly along the axis from `first` to `last`.
float grid_value(const Axis& axis, float first, float last, float index, int count) {
  return value_at({.from = first, .to = last, .logarithmic = axis.logarithmic}, index / std::max(count - 1, 1));
}

Point grid_point(const Surface& surface, float row, float column) {
  return {grid_value(surface.x, surface.box.from.x, surface.box.to.x, column, surface.heights.columns),
          grid_value(surface.y, surface.box.from.y, surface.box.to.y, row, surface.heights.rows)};
}

Plot heat_map(const Surface& surface) {
  const Grid& grid = surface.heights;
  const Box cells{grid_point(surface, -0.5F, -0.5F), grid_point(surface, grid.rows - 0.5F, grid.columns - 0.5F)};
  Plot plot{.x = surface.x, .y = surface.y, .marks = {Picture{.grid = grid, .box = cells}}};
  for (const Surface::Path& path : surface.paths) plot.marks.emplace_back(Line{path.name, path.points, path.ink});
  return plot;
}

/// The height between grid points.
float height_at(const Surface& surface, Point point) {
  const Grid& grid = surface.heights;
  const auto index = [](const Axis& axis, float first, float last, float value, int count) {
    const float share = share_of({.from = first, .to = last, .logarithmic = axis.logarithmic}, value);
    return share >= 0 && share <= 1 ? share * (count - 1) : NAN;
  };
  const float column = index(surface.x, surface.box.from.x, surface.box.to.x, point.x, grid.columns);
  const float row = index(surface.y, surface.box.from.y, surface.box.to.y, point.y, grid.rows);
  if (std::isnan(row + column)) return NAN;
  const auto along = [&](float whole_row) {
    const float* values = &grid.values[static_cast<int>(whole_row) * grid.columns];
    return std::lerp(values[static_cast<int>(column)], values[static_cast<int>(std::ceil(column))],
                     column - std::floor(column));
  };
  return std::lerp(along(std::floor(row)), along(std::ceil(row)), row - std::floor(row));
}

Place place_of(const Surface& surface, Point point, float height) {
  return {share_of(surface.x, point.x), share_of(surface.y, point.y),
          std::clamp(share_of(surface.z, height), 0.0F, 1.0F)};
}

/// At most `most` of the indices below `count`, with both ends, from far to near.
std::vector<int> thinned(int count, int most, bool reversed) {
  const int kept = std::min(count, most);
  std::vector<int> indices;
  for (int i = 0; i < kept; ++i) indices.push_back((i * (count - 1) + (kept - 1) / 2) / std::max(kept - 1, 1));
  if (reversed) std::ranges::reverse(indices);
  return indices;
}

void light_mesh(Mesh& mesh, std::span<const Place> places, const Projection& projection) {
  for (int row = 0; row < mesh.rows; ++row) {
    for (int column = 0; column < mesh.columns; ++column) {
      const auto near = [&](int down, int across) {
        return places[std::clamp(row + down, 0, mesh.rows - 1) * mesh.columns +
                      std::clamp(column + across, 0, mesh.columns - 1)];
      };
      const Point slope{(near(0, 1).z - near(0, -1).z) / (near(0, 1).x - near(0, -1).x),
                        (near(1, 0).z - near(-1, 0).z) / (near(1, 0).y - near(-1, 0).y)};
      mesh.vertices[row * mesh.columns + column].light =
          projection.light(std::isfinite(slope.x + slope.y) ? slope : Point{});
    }
  }
}

/// A single row, such as the errors before the first epoch, has no faces to show.
void draw_rim(Painter& painter, const Mesh& mesh) {
  for (std::size_t i = 1; i < mesh.vertices.size(); ++i) {
    const Mesh::Vertex& from = mesh.vertices[i - 1];
    const Mesh::Vertex& to = mesh.vertices[i];
    if (std::isnan(from.level + to.level)) continue;
    painter.canvas.segment(from.at, to.at, {(*mesh.ramp)[std::lround(to.level * 255)], painter.weight(2)});
  }
}

void draw_mesh(Painter& painter, const Surface& surface, const Projection& projection) {
  constexpr float net_lines = 20;
  const Grid& grid = surface.heights;
  const int most = painter.look.bare ? 32 : 72;
  const Place first = place_of(surface, surface.box.from, 0);
  const Place last = place_of(surface, surface.box.to, 0);
  const Place near = projection.near_corner();
  const auto rows = thinned(grid.rows, most, (last.y > first.y) != (near.y > 0));
  const auto columns = thinned(grid.columns, most, (last.x > first.x) != (near.x > 0));
  Mesh mesh{static_cast<int>(rows.size()), static_cast<int>(columns.size()), {}, &painter.palette.ramp(painter.scale)};
  std::vector<Place> places;
  float nearest = painter.em();
  for (const int row : rows) {
    for (const int column : columns) {
      const float height = grid.values[row * grid.columns + column];
      const Point point = grid_point(surface, row, column);
      const Place place = places.emplace_back(place_of(surface, point, height));
      const Point pixel = projection.pixel(place);
      mesh.vertices.push_back({.at = pixel,
                               .weave = Point{place.x, place.y} * net_lines,
                               .level = std::isnan(pixel.x + pixel.y) ? NAN : level(painter.scale, height)});
      // Later vertices are in front, and win a near tie.
      if (const float away = painter.pointer ? length(pixel - *painter.pointer) : INFINITY; away < nearest) {
        nearest = std::max(away, 0.2F * painter.em());
        painter.hit.spot = pixel;
        painter.hit.lines = {reading(surface.z.label, height), reading(surface.x.label, point.x),
                             reading(surface.y.label, surface.y.whole ? std::round(point.y) : point.y)};
      }
    }
  }
  if (mesh.rows == 1 || mesh.columns == 1) {
    draw_rim(painter, mesh);
    return;
  }
  light_mesh(mesh, places, projection);
  painter.canvas.mesh(mesh);
}

void draw_path(Painter& painter, const Surface& surface, const Surface::Path& path, const Projection& projection) {
  std::vector<Point> pixels;
  for (const Point point : path.points) {
    const Point pixel = projection.pixel(place_of(surface, point, height_at(surface, point)));
    if (!std::isnan(pixel.x + pixel.y) && (pixels.empty() || length(pixel - pixels.back()) > 1))
      pixels.push_back(pixel);
  }
  if (pixels.empty()) return;
  const Colour casing = painter.palette.paper.faded(path.ink.opacity);
  for (const auto [colour, width] : {std::pair{casing, 4.0F}, {painter.palette.colour(path.ink), 2.0F}}) {
    painter.canvas.line(pixels, {colour, painter.weight(width)});
    painter.canvas.disc(pixels.back(), painter.weight(2.5F + width / 2), colour);
  }
}

/// One edge of the box that carries an axis, and the line that each of its ticks draws over the floor and walls.
struct Edge {
  const Axis& axis;
  float Place::* along;
  std::array<Place, 3> rule;  ///< It starts on the edge.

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

void draw_edge(Painter& painter, const Edge& edge, const Projection& projection, Rect bounds) {
  const float em = painter.em();
  const Point start = edge.rule_at(0, projection)[0];
  const Point span = edge.rule_at(1, projection)[0] - start;
  const bool upright = edge.along == &Place::z;
  const bool labelled = !painter.look.bare && length(span) > 2.5F * em;
  Point outward = Point{-span.y, span.x} * (1 / std::max(length(span), 1.0F));
  if (upright ? outward.x > 0 : outward.y < 0) outward = outward * -1;
  // The point at which text of this width just clears a place on the edge.
  const auto beside = [&](Point place, float distance, float width) {
    return place + outward * (distance + (std::abs(outward.x) * width + std::abs(outward.y) * em) / 2);
  };
  const Type type = painter.tick_type(Align::centre);
  float widest = 0;
  Rect taken;  // Where a label would touch the last one.
  for (const Axis::Tick& tick : ticks(edge.axis, length(span) / ((upright ? 2.6F : 3.8F) * em))) {
    const float share = share_of(edge.axis, tick.at);
    if (std::isnan(share) || share < -0.001F || share > 1.001F) continue;
    const auto rule = edge.rule_at(share, projection);
    painter.canvas.line(rule, {painter.palette.grid});
    if (!labelled) continue;
    const float width = painter.canvas.width_of(tick.label, type);
    widest = std::max(widest, width);
    painter.canvas.segment(rule[0], rule[0] + outward * (0.3F * em), {painter.palette.axis});
    // Where two edges meet, each one's label steps back from the corner.
    const bool cornered = std::abs(share - edge.rule[0].*edge.along) < 0.03F;
    const Point lift =
        span * (cornered ? std::copysign(upright ? 0.4F * em : 0.45F * width, 0.5F - share) / length(span) : 0);
    const Point at = beside(rule[0], 0.45F * em, width) + lift;
    if (taken.holds(at)) continue;
    painter.canvas.text(at, tick.label, type);
    taken = Rect::around(at, {2.1F * width, 2.3F * em});
  }
  painter.canvas.segment(start, start + span, {painter.palette.axis});
  if (!labelled) return;
  Type label = painter.label_type(Align::centre);
  label.upwards = upright;
  const std::string text =
      painter.canvas.shorten(edge.axis.label, label, upright ? bounds.height() : bounds.width() / 2);
  const float width = upright ? em : painter.canvas.width_of(text, label);
  Point at = beside(start + span * 0.5F, 0.8F * em + std::abs(outward.x) * widest + std::abs(outward.y) * em, width);
  at.x = std::max(std::min(at.x, bounds.right - width / 2), bounds.left + width / 2);
  at.y = std::min(at.y, bounds.bottom - em / 2);
  painter.canvas.text(at, text, label);
}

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

}  // namespace

Point size_in(const Surface& /*surface*/, Point room, const Look& look) {
  return {std::min(room.x, (look.heat_maps ? 1.8F : 1.45F) * room.y),
          std::min(room.y, (look.heat_maps ? 1.3F : 1.4F) * room.x)};
}

void draw_panel(Painter& painter, const Surface& surface, Rect area) {
  if (painter.look.heat_maps) {
    draw_panel(painter, heat_map(surface), area);
    return;
  }
  const float em = painter.look.bare ? 0 : painter.em();
  const Projection projection({area.left + 3.8F * em, area.top, area.right - 0.9F * em, area.bottom - 1.6F * em},
                              painter.look.camera);
  Painter inner{painter.canvas,
                painter.look,
                painter.palette,
                painter.scale,
                painter.points_at(area) ? painter.pointer : std::nullopt,
                {.turns = true}};
  draw_box(inner, surface, projection, area);
  if (!surface.heights.values.empty()) {
    draw_mesh(inner, surface, projection);
    for (const Surface::Path& path : surface.paths) draw_path(inner, surface, path, projection);
  }
  if (inner.pointer) painter.hit = inner.hit;
}

}  // namespace lateral::figure
