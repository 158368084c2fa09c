#include "figure/draw.hpp"

#include <cmath>

#include "base/text.hpp"
#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

/// A layout of panels in rows of equal cells.
struct PanelLayout {
  int columns = 1;
  float gap = 0;
  float title_height = 0;
  std::vector<Point> sizes;  ///< Each panel's size, without its title.
  float coverage = -1;
  Point cell;  ///< The size of a cell, which is large enough for every panel.

  [[nodiscard]] float height() const {
    return std::ceil(static_cast<float>(sizes.size()) / columns) * (cell.y + title_height + gap) - gap;
  }
};

/// Returns how many square pixels of a panel are useful. Stretching a plot or a surface into a long strip shows no more
/// detail, so only the well-proportioned part counts.
float useful_area(const Panel& panel, Point size, const DrawOptions& options) {
  if (const auto* tiles = std::get_if<Tiles>(&panel)) return tiles_area(*tiles, size, options);
  const auto* plot = std::get_if<Plot>(&panel);
  if (!plot) return size.x * std::min(size.x, size.y);
  size = {std::max(0.0F, size.x - axis_margins(*plot, options).x),
          std::max(0.0F, size.y - axis_margins(*plot, options).y)};
  if (plot->aspect) return size.x * size.y;
  return std::min(size.x, 2.2F * size.y) * std::min(size.y, 0.75F * size.x);
}

PanelLayout lay_out_in_columns(const Figure& figure, Point available, const DrawOptions& options, int columns) {
  const auto has_title = [](const Panel& panel) { return std::visit([](auto& p) { return !p.title.empty(); }, panel); };
  const bool any_title = !options.is_thumbnail && std::ranges::any_of(figure.panels, has_title);
  const bool tiled = std::holds_alternative<Tiles>(figure.panels.front());
  PanelLayout result{.columns = columns,
                     .gap = (tiled ? 2 : 1) * options.font_size,
                     .title_height = any_title ? 1.8F * options.font_size : 0};
  const auto count = static_cast<float>(figure.panels.size());
  const float rows = std::ceil(count / columns);
  const Point cell{std::max(1.0F, (available.x + result.gap) / columns - result.gap),
                   std::max(1.0F, (available.y + result.gap) / rows - result.gap - result.title_height)};
  result.coverage = 0;
  for (const Panel& panel : figure.panels) {
    result.sizes.push_back(std::visit([&](auto& p) { return panel_size(p, cell, options); }, panel));
    result.cell = {std::max(result.cell.x, result.sizes.back().x), std::max(result.cell.y, result.sizes.back().y)};
    result.coverage += useful_area(panel, result.sizes.back(), options);
  }
  // Empty cells in the last row count against a layout.
  result.coverage *= count / (rows * columns);
  return result;
}

PanelLayout best_layout(const Figure& figure, Point available, const DrawOptions& options) {
  PanelLayout best;
  for (auto columns = static_cast<int>(figure.panels.size()); columns >= 1; --columns) {
    PanelLayout next = lay_out_in_columns(figure, available, options, columns);
    // A layout with fewer columns must be clearly better to win.
    if (next.coverage > 1.05F * best.coverage) best = std::move(next);
  }
  return best;
}

void draw_with_title(Painter& painter, const auto& panel, Rect title_area, Rect area) {
  if (title_area.height() > 0) {
    const TextStyle style{.size = painter.em(),
                          .colour = painter.palette.colour(panel.title_colour.value_or(ThemeColour{})),
                          .align = Align::centre,
                          .bold = true};
    painter.canvas.text(title_area.centre() - Point{0, 0.15F * painter.em()},
                        painter.canvas.shorten(panel.title, style, title_area.width()), style);
  }
  if (area.width() > 2 && area.height() > 2) draw_panel(painter, panel, area);
}

void draw_panels(Painter& painter, const Figure& figure, Rect area) {
  const PanelLayout layout = best_layout(figure, area.size(), painter.options);
  const auto count = static_cast<int>(figure.panels.size());
  const Point cell = layout.cell;
  // Some of the spare width goes between the panels, which lets their titles be longer.
  const Point pitch{std::min((area.width() + layout.gap) / layout.columns, cell.x + 4 * painter.em()),
                    cell.y + layout.title_height + layout.gap};
  const float top = area.centre().y - layout.height() / 2;
  for (int i = 0; i < count; ++i) {
    const int row = i / layout.columns;
    const int panels_in_row = std::min(layout.columns, count - row * layout.columns);
    const float middle = area.centre().x + (i % layout.columns - (panels_in_row - 1) / 2.0F) * pitch.x;
    const float width = layout.columns == 1 ? area.width() : pitch.x - layout.gap / 2;
    Rect slot = Rect::at({middle - width / 2, top + row * pitch.y}, {width, layout.title_height + cell.y});
    const Rect title_area = slot.take_top(layout.title_height);
    std::visit([&](auto& p) { draw_with_title(painter, p, title_area, Rect::around(slot.centre(), layout.sizes[i])); },
               figure.panels[i]);
  }
}

}  // namespace

Hit draw(const Figure& figure, Canvas& canvas, Rect area, const DrawOptions& options, std::optional<Point> pointer) {
  if (figure.panels.empty()) return {};
  Painter painter{canvas, options, *options.palette, figure.scale.value_or(Scale{}), pointer};
  const auto panels_height = [&](Point available) { return best_layout(figure, available, options).height(); };
  draw_panels(painter, figure, options.is_thumbnail ? area : draw_legend(painter, figure, area, panels_height));
  return painter.hit;
}

float coverage(const Figure& figure, Point size, const DrawOptions& options) {
  return std::max(0.0F, best_layout(figure, size, options).coverage);
}

std::string drag_value(const Drag& drag, const PlotFrame& frame, std::span<const Point> pixels) {
  std::vector<Point> points;
  for (const Point pixel : drag.kind == Drag::Kind::point ? pixels.last(1) : pixels)
    points.push_back(frame.value(pixel));
  if (drag.kind == Drag::Kind::region) {
    const Rect region = Rect::between(points.front(), points.back());
    points = {{region.left, region.top}, {region.right, region.bottom}};
  }
  std::vector<std::string> pairs;
  for (const Point point : points) pairs.push_back(text::format("{:.4g}_{:.4g}", point.x, point.y));
  return text::join(pairs, "_");
}

}  // namespace lateral::figure
