#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

bool has_axes(const Plot& plot, const Look& look) {
  return plot.show_axes && !look.bare;
}

void draw_x_axis(Painter& painter, const Frame& frame, Rect whole) {
  const float em = painter.em();
  const Rect area = frame.area;
  const Type type = painter.tick_type(Align::centre);
  float free_from = -INFINITY;
  auto marks = ticks(frame.x, area.width() / (5.5F * em));
  if (frame.x.from > frame.x.to) std::ranges::reverse(marks);
  for (const Axis::Tick& tick : marks) {
    const float x = frame.pixel({tick.at, frame.y.from}).x;
    if (std::isnan(x) || x < area.left - 1 || x > area.right + 1) continue;
    painter.canvas.segment({x, area.top}, {x, area.bottom}, {painter.palette.grid.faded(0.6F)});
    painter.canvas.segment({x, area.bottom}, {x, area.bottom + 0.3F * em}, {painter.palette.axis});
    const float half = painter.canvas.width_of(tick.label, type) / 2;
    const float middle = std::min(x, whole.right + 0.3F * em - half);
    if (middle - half < free_from) continue;
    painter.canvas.text({middle, area.bottom + em}, tick.label, type);
    free_from = middle + half + 0.4F * em;
  }
  painter.canvas.segment({area.left, area.bottom}, {area.right, area.bottom}, {painter.palette.axis});
  const Type label = painter.label_type(Align::centre);
  painter.canvas.text({area.centre().x, area.bottom + 2.3F * em},
                      painter.canvas.shorten(frame.x.label, label, area.width() + 2 * em), label);
}

void draw_y_axis(Painter& painter, const Frame& frame, std::span<const Axis::Tick> marks, float tick_width) {
  const float em = painter.em();
  const Rect area = frame.area;
  float last = INFINITY;
  for (const Axis::Tick& tick : marks) {
    const float y = frame.pixel({frame.x.from, tick.at}).y;
    if (std::isnan(y) || y < area.top - 1 || y > area.bottom + 1 || std::abs(y - last) < 1.05F * em) continue;
    painter.canvas.segment({area.left - 0.2F * em, y}, {area.right, y}, {painter.palette.grid});
    painter.canvas.text({area.left - 0.5F * em, y}, tick.label, painter.tick_type(Align::right));
    last = y;
  }
  Type label = painter.label_type(Align::centre);
  label.upwards = true;
  const float room = area.height() + 3.2F * em;
  const std::string text = painter.canvas.shorten(frame.y.label, label, room);
  const float middle = std::max(area.centre().y, area.top - 0.4F * em + painter.canvas.width_of(text, label) / 2);
  painter.canvas.text({area.left - tick_width - 1.4F * em, middle}, text, label);
}

Frame draw_axes(Painter& painter, const Plot& plot, Rect whole) {
  const float em = painter.em();
  Rect area{whole.left, whole.top + 0.5F * em, whole.right - 0.6F * em, whole.bottom - 2.9F * em};
  const auto marks = ticks(plot.y, area.height() / (3.2F * em));
  // A floor on the width keeps the plot still while its range changes.
  float tick_width = 1.8F * em;
  for (const Axis::Tick& tick : marks) {
    tick_width = std::max(tick_width, painter.canvas.width_of(tick.label, painter.tick_type(Align::right)));
  }
  area.left += tick_width + (plot.y.label.empty() ? 0.6F : 2.1F) * em;
  area.right = std::max(area.right, area.left + 1);
  area.top = std::min(area.top, area.bottom - 1);
  if (plot.aspect) area = Rect::around(area.centre(), fit(area.size(), *plot.aspect));
  Frame frame{area, plot.x, plot.y};
  draw_y_axis(painter, frame, marks, tick_width);
  draw_x_axis(painter, frame, whole);
  return frame;
}

}  // namespace

Point margins(const Plot& plot, const Look& look) {
  return has_axes(plot, look) ? Point{4.8F, 3.4F} * look.type_size : Point{};
}

Point size_in(const Plot& plot, Point room, const Look& look) {
  if (!plot.aspect) return {room.x, std::min(room.y, 1.1F * room.x)};
  return fit(room - margins(plot, look), *plot.aspect) + margins(plot, look);
}

void draw_panel(Painter& painter, const Plot& plot, Rect area) {
  const Frame frame =
      has_axes(plot, painter.look) && !painter.in_tile ? draw_axes(painter, plot, area) : Frame{area, plot.x, plot.y};
  draw_marks(painter, plot, frame);
  const bool pointed_at = painter.points_at(frame.area);
  if (!painter.look.bare && (plot.selected || (pointed_at && !plot.click.empty()))) {
    const Colour colour = painter.palette.accent.faded(plot.selected ? 1 : 0.45F);
    painter.canvas.outline(frame.area.inset(-painter.weight(1.5F)), {colour, painter.weight(2)}, painter.weight(3));
  }
  if (pointed_at) probe(painter, plot, frame);
}

}  // namespace lateral::figure
