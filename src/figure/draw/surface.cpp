#include <cmath>

#include "figure/draw/painter.hpp"
#include "figure/draw/projection.hpp"
#include "figure/draw/surface_box.hpp"
#include "figure/make.hpp"

namespace lateral::figure {
namespace {

/// The largest aspect ratio of a surface's box. Any further width is left on the right, for the axis title there.
constexpr float max_aspect = 1.45F;

/// Returns the value of grid point `index`, when `count` points lie evenly along the axis from `first` to `last`.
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
  for (const Surface::Path& path : surface.paths) plot.marks.emplace_back(Line{path.name, path.points, path.colour});
  return plot;
}

/// Returns the height at a point by bilinear interpolation, or NaN outside the grid.
float height_at(const Surface& surface, Point point) {
  const Grid& grid = surface.heights;
  const auto index = [](const Axis& axis, float first, float last, float value, int count) {
    const float fraction = fraction_along({.from = first, .to = last, .logarithmic = axis.logarithmic}, value);
    return fraction >= 0 && fraction <= 1 ? fraction * (count - 1) : NAN;
  };
  const float column = index(surface.x, surface.box.from.x, surface.box.to.x, point.x, grid.columns);
  const float row = index(surface.y, surface.box.from.y, surface.box.to.y, point.y, grid.rows);
  if (std::isnan(row + column)) return NAN;
  const auto along = [&](float whole_row) {
    const auto at = [&](float whole_column) {
      return grid[static_cast<int>(whole_row), static_cast<int>(whole_column)];
    };
    return std::lerp(at(column), at(std::ceil(column)), column - std::floor(column));
  };
  return std::lerp(along(std::floor(row)), along(std::ceil(row)), row - std::floor(row));
}

BoxPoint to_box_point(const Surface& surface, Point point, float height) {
  return {fraction_along(surface.x, point.x), fraction_along(surface.y, point.y),
          std::clamp(fraction_along(surface.z, height), 0.0F, 1.0F)};
}

/// Sets each vertex's brightness from the slope between its neighbours.
void light_mesh(Mesh& mesh, std::span<const BoxPoint> box_points, const Projection& projection) {
  for (int row = 0; row < mesh.rows; ++row) {
    for (int column = 0; column < mesh.columns; ++column) {
      const auto neighbour = [&](int down, int across) {
        return box_points[std::clamp(row + down, 0, mesh.rows - 1) * mesh.columns +
                          std::clamp(column + across, 0, mesh.columns - 1)];
      };
      const Point slope{(neighbour(0, 1).z - neighbour(0, -1).z) / (neighbour(0, 1).x - neighbour(0, -1).x),
                        (neighbour(1, 0).z - neighbour(-1, 0).z) / (neighbour(1, 0).y - neighbour(-1, 0).y)};
      mesh.vertices[row * mesh.columns + column].light =
          projection.light(std::isfinite(slope.x + slope.y) ? slope : Point{});
    }
  }
}

/// Draws a mesh of one row or column as a line, because it has no faces. A sweep that gives one of its two parameters a
/// single value makes such a mesh.
void draw_single_line(Painter& painter, const Mesh& mesh) {
  for (std::size_t i = 1; i < mesh.vertices.size(); ++i) {
    const Mesh::Vertex& from = mesh.vertices[i - 1];
    const Mesh::Vertex& to = mesh.vertices[i];
    if (std::isnan(from.level + to.level)) continue;
    painter.canvas.segment(from.at, to.at, {(*mesh.ramp)[std::lround(to.level * 255)], painter.scaled(2)});
  }
}

void draw_mesh(Painter& painter, const Surface& surface, const Projection& projection) {
  constexpr float grid_lines = 20;
  const Grid& grid = surface.heights;
  const int max_points = painter.options.is_thumbnail ? 32 : 72;
  const BoxPoint first = to_box_point(surface, surface.box.from, 0);
  const BoxPoint last = to_box_point(surface, surface.box.to, 0);
  const BoxPoint near = projection.near_corner();
  std::vector<int> rows = evenly_spread_indices(grid.rows, max_points);
  std::vector<int> columns = evenly_spread_indices(grid.columns, max_points);
  if ((last.y > first.y) != (near.y > 0)) std::ranges::reverse(rows);
  if ((last.x > first.x) != (near.x > 0)) std::ranges::reverse(columns);
  Mesh mesh{static_cast<int>(rows.size()), static_cast<int>(columns.size()), {}, &painter.palette.ramp(painter.scale)};
  std::vector<BoxPoint> box_points;
  float nearest = painter.em();
  for (const int row : rows) {
    for (const int column : columns) {
      const float height = grid[row, column];
      const Point point = grid_point(surface, row, column);
      const BoxPoint box_point = box_points.emplace_back(to_box_point(surface, point, height));
      const Point pixel = projection.pixel(box_point);
      mesh.vertices.push_back({.at = pixel,
                               .grid_position = Point{box_point.x, box_point.y} * grid_lines,
                               .level = is_gap(pixel) ? NAN : level(painter.scale, height)});
      // Later vertices lie in front, so they replace an earlier one that is about as close to the pointer.
      if (const float to_pointer = painter.pointer ? length(pixel - *painter.pointer) : INFINITY;
          to_pointer < nearest) {
        nearest = std::max(to_pointer, 0.2F * painter.em());
        painter.hit.anchor = pixel;
        painter.hit.lines = {hover_line(surface.z.label, height), hover_line(surface.x.label, point.x),
                             hover_line(surface.y.label, surface.y.integer_ticks ? std::round(point.y) : point.y)};
      }
    }
  }
  if (mesh.rows == 1 || mesh.columns == 1) {
    draw_single_line(painter, mesh);
    return;
  }
  light_mesh(mesh, box_points, projection);
  painter.canvas.mesh(mesh);
}

void draw_path(Painter& painter, const Surface& surface, const Surface::Path& path, const Projection& projection) {
  std::vector<Point> pixels;
  for (const Point point : path.points) {
    const Point pixel = projection.pixel(to_box_point(surface, point, height_at(surface, point)));
    if (!is_gap(pixel) && (pixels.empty() || length(pixel - pixels.back()) > 1)) pixels.push_back(pixel);
  }
  if (pixels.empty()) return;
  const Colour outline = painter.palette.paper.faded(path.colour.opacity);
  for (const auto& [colour, width] : {std::pair{outline, 4.0F}, {painter.palette.colour(path.colour), 2.0F}}) {
    painter.canvas.line(pixels, {colour, painter.scaled(width)});
    draw_symbol(painter.canvas, path.colour, pixels.back(), painter.scaled(2.5F + width / 2), colour);
  }
}

}  // namespace

Point panel_size(const Surface& /*surface*/, Point available, const DrawOptions& options) {
  if (options.heat_maps) return {std::min(available.x, 1.8F * available.y), std::min(available.y, 1.3F * available.x)};
  const float title_width = options.is_thumbnail ? 0 : 3 * options.font_size;
  return {std::min(available.x, max_aspect * available.y + title_width), std::min(available.y, 1.4F * available.x)};
}

void draw_panel(Painter& painter, const Surface& surface, Rect area) {
  if (painter.options.heat_maps) {
    draw_panel(painter, heat_map(surface), area);
    return;
  }
  const float em = painter.options.is_thumbnail ? 0 : painter.em();
  const float right = std::min(area.right, area.left + max_aspect * area.height());
  const Projection projection({area.left + 3.8F * em, area.top, right - 0.9F * em, area.bottom - 1.6F * em},
                              painter.options.camera);
  Painter inner{painter.canvas,
                painter.options,
                painter.palette,
                painter.scale,
                painter.pointer_is_in(area) ? painter.pointer : std::nullopt,
                {.drag_turns_camera = true}};
  draw_surface_box(inner, surface, projection, area);
  if (!surface.heights.values.empty()) {
    draw_mesh(inner, surface, projection);
    for (const Surface::Path& path : surface.paths) draw_path(inner, surface, path, projection);
  }
  if (inner.pointer) painter.hit = inner.hit;
}

}  // namespace lateral::figure
