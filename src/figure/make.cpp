#include "figure/make.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lateral::figure {

std::vector<int> evenly_spread_indices(int count, int max_count) {
  std::vector<int> indices;
  for (int i = 0; i < std::min(count, max_count); ++i)
    indices.push_back(count <= max_count ? i : (i * (count - 1) + (max_count - 1) / 2) / (max_count - 1));
  return indices;
}

float max_magnitude(std::span<const float> values) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  return largest;
}

Scale signed_scale(float extent, std::string label) {
  const float end = extent > 0 ? extent : 1;
  return {.map = Scale::Map::diverging, .low = -end, .high = end, .label = std::move(label)};
}

Plot picture_plot(Grid grid, std::string title) {
  const auto width = static_cast<float>(grid.columns);
  const auto height = static_cast<float>(grid.rows);
  const Box box{.from = {-0.5F, -0.5F}, .to = {width - 0.5F, height - 0.5F}};
  return {.title = std::move(title),
          .x = {.label = "column", .from = box.from.x, .to = box.to.x, .integer_ticks = true},
          .y = {.label = "row", .from = box.to.y, .to = box.from.y, .integer_ticks = true},
          .marks = {Picture{.grid = std::move(grid), .box = box}},
          .show_axes = false,
          .aspect = width / height};
}

void fit_y_axis(Plot& plot) {
  const bool logarithmic = plot.y.logarithmic;
  float low = std::numeric_limits<float>::infinity();
  float high = -low;
  const auto include = [&](const std::vector<Point>& points) {
    for (const Point point : points) {
      const float y = logarithmic ? std::log(point.y) : point.y;
      if (!std::isfinite(y)) continue;
      low = std::min(low, y);
      high = std::max(high, y);
    }
  };
  for (const Mark& mark : plot.marks) {
    if (const auto* line = std::get_if<Line>(&mark)) include(line->points);
    if (const auto* dots = std::get_if<Dots>(&mark)) include(dots->points);
    if (const auto* band = std::get_if<Band>(&mark)) {
      include(band->lower);
      include(band->upper);
    }
  }
  if (low > high) low = high = 0;
  const float margin = high > low ? 0.06F * (high - low) : std::max(0.5F, 0.1F * std::abs(high));
  plot.y.from = logarithmic ? std::exp(low - margin) : low - margin;
  plot.y.to = logarithmic ? std::exp(high + margin) : high + margin;
}

void share_y_axes(std::span<Panel* const> panels) {
  if (panels.empty()) return;
  Axis axis = std::get<Plot>(*panels.front()).y;
  for (const Panel* panel : panels) {
    axis.from = std::min(axis.from, std::get<Plot>(*panel).y.from);
    axis.to = std::max(axis.to, std::get<Plot>(*panel).y.to);
  }
  for (Panel* panel : panels) std::get<Plot>(*panel).y = axis;
}

}  // namespace lateral::figure
