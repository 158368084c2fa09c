#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

std::string axis_hover_line(const Axis& axis, float value) {
  for (const Axis::Tick& tick : axis.ticks) {
    if (tick.at == value) return axis.label + ": " + tick.label;
  }
  return hover_line(axis.label, axis.integer_ticks ? std::round(value) : value);
}

/// The named or clickable point that is nearest to the pointer. The initial `distance` limits the search.
struct NearestPoint {
  float distance = 0;
  std::optional<Point> value;
  std::string_view name;
  const Edit* click = nullptr;

  void consider(const auto& mark, std::span<const Edit> clicks, const PlotFrame& frame, Point pointer) {
    if (mark.name.empty() && clicks.empty()) return;
    for (std::size_t i = 0; i < mark.points.size(); ++i) {
      const float to_pointer = length(frame.pixel(mark.points[i]) - pointer);
      if (to_pointer < distance)
        *this = {to_pointer, mark.points[i], mark.name, i < clicks.size() ? &clicks[i] : nullptr};
    }
  }
};

void hit_test_picture(Painter& painter, const Picture& picture, const PlotFrame& frame) {
  const Grid& grid = picture.grid;
  const Point from = frame.pixel(picture.box.from);
  const Point extent = frame.pixel(picture.box.to) - from;
  if (grid.values.empty() || !painter.pointer_is_in(Rect::between(from, from + extent))) return;
  const Point offset = *painter.pointer - from;
  const int column = std::min(static_cast<int>(offset.x / extent.x * grid.columns), grid.columns - 1);
  const int row = std::min(static_cast<int>(offset.y / extent.y * grid.rows), grid.rows - 1);
  const Point middle =
      frame.value(from + Point{extent.x * (column + 0.5F) / grid.columns, extent.y * (row + 0.5F) / grid.rows});
  const std::size_t cell = row * grid.columns + column;
  const std::string& label = (picture.scale ? *picture.scale : painter.scale).label;
  Hit& hit = painter.hit;
  hit.lines = {hover_line(label.empty() ? "value" : label, grid[row, column])};
  if (!frame.x.label.empty()) hit.lines.push_back(axis_hover_line(frame.x, middle.x));
  if (!frame.y.label.empty()) hit.lines.push_back(axis_hover_line(frame.y, middle.y));
  if (picture.clicks.empty()) return;
  if (const auto& click = picture.clicks[std::min(cell, picture.clicks.size() - 1)]; !click.empty()) hit.click = click;
}

}  // namespace

std::string hover_line(std::string_view label, float value) {
  return label.empty() ? number(value) : std::string(label) + ": " + number(value);
}

void hit_test(Painter& painter, const Plot& plot, const PlotFrame& frame) {
  Hit& hit = painter.hit;
  hit = {.click = plot.click, .drag = plot.drag, .frame = frame};
  NearestPoint nearest{.distance = 3 * painter.em()};
  for (const Mark& mark : plot.marks) {
    if (const auto* line = std::get_if<Line>(&mark)) nearest.consider(*line, {}, frame, *painter.pointer);
    if (const auto* dots = std::get_if<Dots>(&mark)) nearest.consider(*dots, dots->clicks, frame, *painter.pointer);
    if (const auto* picture = std::get_if<Picture>(&mark)) hit_test_picture(painter, *picture, frame);
  }
  const bool over_picture = !hit.lines.empty();
  if (nearest.value && (!over_picture || nearest.distance < 0.6F * painter.em())) {
    hit.lines = {axis_hover_line(frame.y, nearest.value->y), axis_hover_line(frame.x, nearest.value->x)};
    if (!nearest.name.empty()) hit.lines.emplace(hit.lines.begin(), nearest.name);
    hit.anchor = frame.pixel(*nearest.value);
    if (nearest.click != nullptr && !nearest.click->empty()) hit.click = *nearest.click;
  }
  if (!plot.title.empty()) hit.lines.insert(hit.lines.begin(), plot.title);
}

}  // namespace lateral::figure
