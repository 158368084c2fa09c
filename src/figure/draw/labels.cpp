// A plot's labels keep their size while it shrinks, so they must make way for one another.
#include "base/text.hpp"
#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

struct Placed {
  const Label* label = nullptr;
  Point at;
  Type type;
  Rect area;
};

struct Placing {
  std::vector<Placed> labels;
  bool complete = true;
};

/// Leaves out each label that would lie on an earlier one. Single letters, such as ×, are symbols, and may.
Placing place(const Painter& painter, const Plot& plot, const Frame& frame, float em) {
  Placing placing;
  for (const Mark& mark : plot.marks) {
    const auto* label = std::get_if<Label>(&mark);
    if (label == nullptr || is_gap(frame.pixel(label->at))) continue;
    const Point at = frame.pixel(label->at);
    const Type type{.size = em * label->size, .colour = painter.palette.colour(label->ink), .align = label->align};
    const Point size{painter.canvas.width_of(label->text, type), type.size};
    const Rect area = Rect::at(at - Point{size.x * static_cast<int>(type.align), size.y} * 0.5F, size);
    const auto lies_on = [&](const Placed& other) { return area.meets(other.area); };
    if (std::ranges::count_if(label->text, std::not_fn(text::continues_letter)) > 1 &&
        std::ranges::any_of(placing.labels, lies_on)) {
      placing.complete = false;
    } else {
      placing.labels.push_back({label, at, type, area});
    }
  }
  return placing;
}

}  // namespace

void draw_labels(Painter& painter, const Plot& plot, const Frame& frame) {
  Placing placing = place(painter, plot, frame, painter.em());
  if (!placing.complete) placing = place(painter, plot, frame, 0.8F * painter.em());
  for (const Placed& placed : placing.labels) painter.canvas.text(placed.at, placed.label->text, placed.type);
}

}  // namespace lateral::figure
