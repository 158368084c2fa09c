#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

bool has_axes(const Plot& plot, const DrawOptions& options) {
  return plot.show_axes && !options.is_thumbnail;
}

void draw_x_axis(Painter& painter, const PlotFrame& frame, Rect bounds) {
  const float em = painter.em();
  const Rect area = frame.area;
  const TextStyle style = painter.tick_style(Align::centre);
  float next_free_x = -INFINITY;
  auto axis_ticks = ticks(frame.x, area.width() / (5.5F * em));
  if (frame.x.from > frame.x.to) std::ranges::reverse(axis_ticks);
  for (const Axis::Tick& tick : axis_ticks) {
    const float x = frame.pixel({tick.at, frame.y.from}).x;
    if (std::isnan(x) || x < area.left - 1 || x > area.right + 1) continue;
    painter.canvas.segment({x, area.top}, {x, area.bottom}, {painter.palette.grid.faded(0.6F)});
    painter.canvas.segment({x, area.bottom}, {x, area.bottom + 0.3F * em}, {painter.palette.axis});
    const float half_width = painter.canvas.width_of(tick.label, style) / 2;
    const float middle = std::min(x, bounds.right + 0.3F * em - half_width);
    if (middle - half_width < next_free_x) continue;
    painter.canvas.text({middle, area.bottom + em}, tick.label, style);
    next_free_x = middle + half_width + 0.4F * em;
  }
  painter.canvas.segment({area.left, area.bottom}, {area.right, area.bottom}, {painter.palette.axis});
  const TextStyle label = painter.label_style(Align::centre);
  painter.canvas.text({area.centre().x, area.bottom + 2.3F * em},
                      painter.canvas.shorten(frame.x.label, label, area.width() + 2 * em), label);
}

void draw_y_axis(Painter& painter, const PlotFrame& frame, std::span<const Axis::Tick> axis_ticks, float tick_width) {
  const float em = painter.em();
  const Rect area = frame.area;
  float previous_y = INFINITY;
  for (const Axis::Tick& tick : axis_ticks) {
    const float y = frame.pixel({frame.x.from, tick.at}).y;
    if (std::isnan(y) || y < area.top - 1 || y > area.bottom + 1 || std::abs(y - previous_y) < 1.05F * em) continue;
    painter.canvas.segment({area.left - 0.2F * em, y}, {area.right, y}, {painter.palette.grid});
    painter.canvas.text({area.left - 0.5F * em, y}, tick.label, painter.tick_style(Align::right));
    previous_y = y;
  }
  TextStyle label = painter.label_style(Align::centre);
  label.upwards = true;
  const float available = area.height() + 3.2F * em;
  const std::string text = painter.canvas.shorten(frame.y.label, label, available);
  const float middle = std::max(area.centre().y, area.top - 0.4F * em + painter.canvas.width_of(text, label) / 2);
  painter.canvas.text({area.left - tick_width - 1.4F * em, middle}, text, label);
}

PlotFrame draw_axes(Painter& painter, const Plot& plot, Rect bounds) {
  const float em = painter.em();
  Rect area{bounds.left, bounds.top + 0.5F * em, bounds.right - 0.6F * em, bounds.bottom - 2.9F * em};
  const auto axis_ticks = ticks(plot.y, area.height() / (3.2F * em));
  // A minimum width keeps the plot from shifting while its range, and so its tick labels, change.
  float tick_width = 1.8F * em;
  for (const Axis::Tick& tick : axis_ticks) {
    tick_width = std::max(tick_width, painter.canvas.width_of(tick.label, painter.tick_style(Align::right)));
  }
  area.left += tick_width + (plot.y.label.empty() ? 0.6F : 2.1F) * em;
  area.right = std::max(area.right, area.left + 1);
  area.top = std::min(area.top, area.bottom - 1);
  if (plot.aspect) area = Rect::around(area.centre(), largest_fit(area.size(), *plot.aspect));
  PlotFrame frame{area, plot.x, plot.y};
  draw_y_axis(painter, frame, axis_ticks, tick_width);
  draw_x_axis(painter, frame, bounds);
  return frame;
}

}  // namespace

Point axis_margins(const Plot& plot, const DrawOptions& options) {
  return has_axes(plot, options) ? Point{4.8F, 3.4F} * options.font_size : Point{};
}

Point panel_size(const Plot& plot, Point available, const DrawOptions& options) {
  if (!plot.aspect) return {available.x, std::min(available.y, 1.1F * available.x)};
  return largest_fit(available - axis_margins(plot, options), *plot.aspect) + axis_margins(plot, options);
}

void draw_panel(Painter& painter, const Plot& plot, Rect area) {
  const PlotFrame frame = has_axes(plot, painter.options) && !painter.in_tile ? draw_axes(painter, plot, area)
                                                                              : PlotFrame{area, plot.x, plot.y};
  draw_marks(painter, plot, frame);
  const bool hovered = painter.pointer_is_in(frame.area);
  if (!painter.options.is_thumbnail && (plot.selected || (hovered && !plot.click.empty()))) {
    const Colour colour = painter.palette.accent.faded(plot.selected ? 1 : 0.45F);
    painter.canvas.outline(frame.area.inset(-painter.scaled(1.5F)), {colour, painter.scaled(2)}, painter.scaled(3));
  }
  if (hovered) hit_test(painter, plot, frame);
}

}  // namespace lateral::figure
