#include <cmath>

#include "figure/draw/painter.hpp"
#include "figure/draw/projection.hpp"
#include "figure/draw/surface_box.hpp"
#include "figure/make.hpp"

namespace lateral::figure {
namespace {

/// Width over height. Any more room is left on the right, for the title of the axis there.
constexpr float widest_shape = 1.45F;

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
  std::vector<int> rows = thinned(grid.rows, most);
  std::vector<int> columns = thinned(grid.columns, most);
  if ((last.y > first.y) != (near.y > 0)) std::ranges::reverse(rows);
  if ((last.x > first.x) != (near.x > 0)) std::ranges::reverse(columns);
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
                               .level = is_gap(pixel) ? NAN : level(painter.scale, height)});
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
    if (!is_gap(pixel) && (pixels.empty() || length(pixel - pixels.back()) > 1)) pixels.push_back(pixel);
  }
  if (pixels.empty()) return;
  const Colour casing = painter.palette.paper.faded(path.ink.opacity);
  for (const auto& [colour, width] : {std::pair{casing, 4.0F}, {painter.palette.colour(path.ink), 2.0F}}) {
    painter.canvas.line(pixels, {colour, painter.weight(width)});
    draw_symbol(painter.canvas, path.ink, pixels.back(), painter.weight(2.5F + width / 2), colour);
  }
}

}  // namespace

Point size_in(const Surface& /*surface*/, Point room, const Look& look) {
  if (look.heat_maps) return {std::min(room.x, 1.8F * room.y), std::min(room.y, 1.3F * room.x)};
  const float for_title = look.bare ? 0 : 3 * look.type_size;
  return {std::min(room.x, widest_shape * room.y + for_title), std::min(room.y, 1.4F * room.x)};
}

void draw_panel(Painter& painter, const Surface& surface, Rect area) {
  if (painter.look.heat_maps) {
    draw_panel(painter, heat_map(surface), area);
    return;
  }
  const float em = painter.look.bare ? 0 : painter.em();
  const float right = std::min(area.right, area.left + widest_shape * area.height());
  const Projection projection({area.left + 3.8F * em, area.top, right - 0.9F * em, area.bottom - 1.6F * em},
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
