#include "figure/draw.hpp"

#include <cmath>

#include "base/text.hpp"
#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

/// Panels in rows of equal cells.
struct Arrangement {
  int columns = 1;
  float gap = 0;
  float heading = 0;         ///< The height of the panels' titles.
  std::vector<Point> sizes;  ///< Without their titles.
  float coverage = -1;
  Point cell;  ///< Holds the largest of the sizes.

  [[nodiscard]] float height() const {
    return std::ceil(static_cast<float>(sizes.size()) / columns) * (cell.y + heading + gap) - gap;
  }
};

/// A plot or a surface may be stretched, but a strip shows no more than its well-shaped part would.
float useful_area(const Panel& panel, Point size, const Look& look) {
  if (const auto* tiles = std::get_if<Tiles>(&panel)) return covered_by(*tiles, size, look);
  const auto* plot = std::get_if<Plot>(&panel);
  if (!plot) return size.x * std::min(size.x, size.y);
  size = {std::max(0.0F, size.x - margins(*plot, look).x), std::max(0.0F, size.y - margins(*plot, look).y)};
  if (plot->aspect) return size.x * size.y;
  return std::min(size.x, 2.2F * size.y) * std::min(size.y, 0.75F * size.x);
}

Arrangement arrange_in(const Figure& figure, Point room, const Look& look, int columns) {
  const auto titled = [](const Panel& panel) { return std::visit([](auto& p) { return !p.title.empty(); }, panel); };
  const bool headed = !look.bare && std::ranges::any_of(figure.panels, titled);
  const bool tiled = std::holds_alternative<Tiles>(figure.panels.front());
  Arrangement result{
      .columns = columns, .gap = (tiled ? 2 : 1) * look.type_size, .heading = headed ? 1.8F * look.type_size : 0};
  const auto count = static_cast<float>(figure.panels.size());
  const float rows = std::ceil(count / columns);
  const Point cell{std::max(1.0F, (room.x + result.gap) / columns - result.gap),
                   std::max(1.0F, (room.y + result.gap) / rows - result.gap - result.heading)};
  result.coverage = 0;
  for (const Panel& panel : figure.panels) {
    result.sizes.push_back(std::visit([&](auto& p) { return size_in(p, cell, look); }, panel));
    result.cell = {std::max(result.cell.x, result.sizes.back().x), std::max(result.cell.y, result.sizes.back().y)};
    result.coverage += useful_area(panel, result.sizes.back(), look);
  }
  // A ragged last row has to earn its place.
  result.coverage *= count / (rows * columns);
  return result;
}

Arrangement arrange(const Figure& figure, Point room, const Look& look) {
  Arrangement best;
  for (auto columns = static_cast<int>(figure.panels.size()); columns >= 1; --columns) {
    Arrangement next = arrange_in(figure, room, look, columns);
    if (next.coverage > 1.05F * best.coverage) best = std::move(next);
  }
  return best;
}

void draw_titled(Painter& painter, const auto& panel, Rect heading, Rect area) {
  if (heading.height() > 0) {
    const Type type{.size = painter.em(),
                    .colour = painter.palette.colour(panel.title_ink.value_or(Ink{})),
                    .align = Align::centre,
                    .bold = true};
    painter.canvas.text(heading.centre() - Point{0, 0.15F * painter.em()},
                        painter.canvas.shorten(panel.title, type, heading.width()), type);
  }
  if (area.width() > 2 && area.height() > 2) draw_panel(painter, panel, area);
}

void draw_panels(Painter& painter, const Figure& figure, Rect area) {
  const Arrangement plan = arrange(figure, area.size(), painter.look);
  const auto count = static_cast<int>(figure.panels.size());
  const Point cell = plan.cell;
  // Spare width goes between the panels, up to a point, which leaves their titles more room.
  const Point pitch{std::min((area.width() + plan.gap) / plan.columns, cell.x + 4 * painter.em()),
                    cell.y + plan.heading + plan.gap};
  const float top = area.centre().y - plan.height() / 2;
  for (int i = 0; i < count; ++i) {
    const int row = i / plan.columns;
    const int in_row = std::min(plan.columns, count - row * plan.columns);
    const float middle = area.centre().x + (i % plan.columns - (in_row - 1) / 2.0F) * pitch.x;
    const float width = plan.columns == 1 ? area.width() : pitch.x - plan.gap / 2;
    Rect place = Rect::at({middle - width / 2, top + row * pitch.y}, {width, plan.heading + cell.y});
    const Rect heading = place.take_top(plan.heading);
    std::visit([&](auto& p) { draw_titled(painter, p, heading, Rect::around(place.centre(), plan.sizes[i])); },
               figure.panels[i]);
  }
}

}  // namespace

Hit draw(const Figure& figure, Canvas& canvas, Rect area, const Look& look, std::optional<Point> pointer) {
  if (figure.panels.empty()) return {};
  Painter painter{canvas, look, *look.palette, figure.scale.value_or(Scale{}), pointer};
  const auto height_in = [&](Point room) { return arrange(figure, room, look).height(); };
  draw_panels(painter, figure, look.bare ? area : draw_key(painter, figure, area, height_in));
  return painter.hit;
}

float coverage(const Figure& figure, Point size, const Look& look) {
  return std::max(0.0F, arrange(figure, size, look).coverage);
}

std::string drag_value(const Drag& drag, const Frame& frame, std::span<const Point> pixels) {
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
