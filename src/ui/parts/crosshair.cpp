// The crosshair does for the keyboard what the pointer does: the arrow keys move it over a figure, and Enter clicks.
#include "ui/parts/crosshair.hpp"

namespace lateral::ui {

std::optional<Point> crosshair_position(const Ui& ui, const std::string& card_key, Rect area) {
  const auto& crosshair = ui.state.crosshair;
  if (!crosshair || crosshair->card_key != card_key) return {};
  return Point{area.left + crosshair->fraction.x * area.width(), area.top + crosshair->fraction.y * area.height()};
}

namespace {

void draw_cross(Ui& ui, Point at) {
  for (const Stroke& stroke : {Stroke{ui.theme.paper, 4}, Stroke{ui.theme.text, 2}}) {
    for (const Point arm : {Point{9, 0}, Point{0, 9}}) ui.toolkit.canvas.segment(at - arm, at + arm, stroke);
  }
}

/// A dragged point follows the crosshair. A region or a stroke begins at one press of Enter and ends at the next.
void drag_with_crosshair(Ui& ui, const figure::Hit& hit, Point at, bool pressed) {
  Crosshair& crosshair = *ui.state.crosshair;
  std::vector<Point>& path = crosshair.path;
  const bool is_point = hit.drag->kind == figure::Drag::Kind::point;
  const bool finishes = is_point ? crosshair.moved : pressed && !path.empty();
  if (pressed || (crosshair.moved && (is_point || !path.empty()))) path.push_back(at);
  if (finishes) ui.set({*hit.drag->parameter, drag_value(*hit.drag, hit.frame, path)});
  if (finishes || is_point) path.clear();
  if (path.size() > 1) ui.toolkit.canvas.line(path, {ui.theme.accent, 2});
}

}  // namespace

void handle_crosshair_keys(Ui& ui, const std::string& card_key, Rect area, const figure::Hit& hit, bool pressed) {
  auto& crosshair = ui.state.crosshair;
  if (const auto at = crosshair_position(ui, card_key, area)) {
    if (hit.drag) {
      drag_with_crosshair(ui, hit, *at, pressed);
    } else if (pressed && !hit.click.empty()) {
      ui.request(action::ApplyEdit{hit.click});
    }
    draw_cross(ui, *at);
    crosshair->moved = false;
  }
  const Point by = Toolkit::take_arrow_keys(true);
  if (length(by) == 0) return;
  if (!crosshair || crosshair->card_key != card_key) crosshair = Crosshair{card_key};
  constexpr float step_size = 14;
  const auto moved = [&](float fraction, float direction, float extent) {
    return std::clamp(fraction + direction * step_size / std::max(extent, step_size), 0.0F, 0.999F);
  };
  crosshair->fraction = {moved(crosshair->fraction.x, by.x, area.width()),
                         moved(crosshair->fraction.y, by.y, area.height())};
  crosshair->moved = true;
}

}  // namespace lateral::ui
