// Draws a plot's labels. Text does not shrink with the plot, so in a small plot some labels would overlap.
#include <utility>

#include "base/text.hpp"
#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

struct PlacedLabel {
  const Label* label = nullptr;
  Point at;
  TextStyle style;
  Rect area;
};

struct LabelLayout {
  std::vector<PlacedLabel> labels;
  bool all_fit = true;
};

/// Leaves out each label that would overlap an earlier one. A single character, such as ×, is a symbol and may overlap.
LabelLayout lay_out_labels(const Painter& painter, const Plot& plot, const PlotFrame& frame, float em) {
  LabelLayout layout;
  for (const Mark& mark : plot.marks) {
    const auto* label = std::get_if<Label>(&mark);
    if (label == nullptr || is_gap(frame.pixel(label->at))) continue;
    const Point at = frame.pixel(label->at);
    const TextStyle style{
        .size = em * label->size, .colour = painter.palette.colour(label->colour), .align = label->align};
    const Point size{painter.canvas.width_of(label->text, style), style.size};
    const float widths_before = std::to_underlying(style.align) / 2.0F;  // 0, ½ or 1 for left, centre or right.
    const Rect area = Rect::at(at - Point{size.x * widths_before, size.y / 2}, size);
    const auto overlaps = [&](const PlacedLabel& other) { return area.overlaps(other.area); };
    if (std::ranges::count_if(label->text, std::not_fn(text::is_continuation_byte)) > 1 &&
        std::ranges::any_of(layout.labels, overlaps)) {
      layout.all_fit = false;
    } else {
      layout.labels.push_back({label, at, style, area});
    }
  }
  return layout;
}

}  // namespace

void draw_labels(Painter& painter, const Plot& plot, const PlotFrame& frame) {
  LabelLayout layout = lay_out_labels(painter, plot, frame, painter.em());
  if (!layout.all_fit) layout = lay_out_labels(painter, plot, frame, 0.8F * painter.em());
  for (const PlacedLabel& placed : layout.labels) painter.canvas.text(placed.at, placed.label->text, placed.style);
}

}  // namespace lateral::figure
