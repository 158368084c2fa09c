// The keyboard's pointer: the arrows move it over the figure in focus, and Enter is its button.
#include "ui/parts/crosshair.hpp"

namespace lateral::ui {

std::optional<Point> crosshair_in(const Ui& ui, const std::string& exhibit, Rect area) {
  const auto& crosshair = ui.memory.crosshair;
  if (!crosshair || crosshair->exhibit != exhibit) return {};
  return Point{area.left + crosshair->share.x * area.width(), area.top + crosshair->share.y * area.height()};
}

namespace {

void draw_cross(Ui& ui, Point at) {
  for (const Stroke& stroke : {Stroke{ui.theme.paper, 4}, Stroke{ui.theme.text, 2}}) {
    for (const Point arm : {Point{9, 0}, Point{0, 9}}) ui.kit.canvas.segment(at - arm, at + arm, stroke);
  }
}

/// A point follows the crosshair. A region or a stroke runs from one press of Enter to the next.
void drag(Ui& ui, const figure::Hit& hit, Point at, bool pressed) {
  Memory::Crosshair& crosshair = *ui.memory.crosshair;
  std::vector<Point>& path = crosshair.path;
  const bool is_point = hit.drag->kind == figure::Drag::Kind::point;
  const bool finishes = is_point ? crosshair.moved : pressed && !path.empty();
  if (pressed || (crosshair.moved && (is_point || !path.empty()))) path.push_back(at);
  if (finishes) ui.set({*hit.drag->parameter, drag_value(*hit.drag, hit.frame, path)});
  if (finishes || is_point) path.clear();
  if (path.size() > 1) ui.kit.canvas.line(path, {ui.theme.accent, 2});
}

}  // namespace

void follow_keys(Ui& ui, const std::string& exhibit, Rect area, const figure::Hit& hit, bool pressed) {
  auto& crosshair = ui.memory.crosshair;
  if (const auto at = crosshair_in(ui, exhibit, area)) {
    if (hit.drag) {
      drag(ui, hit, *at, pressed);
    } else if (pressed && !hit.click.empty()) {
      ui.request(action::ApplyEdit{hit.click});
    }
    draw_cross(ui, *at);
    crosshair->moved = false;
  }
  const Point by = Kit::arrows(true);
  if (length(by) == 0) return;
  if (!crosshair || crosshair->exhibit != exhibit) crosshair = Memory::Crosshair{exhibit};
  constexpr float stride = 14;
  const auto moved = [&](float share, float way, float extent) {
    return std::clamp(share + way * stride / std::max(extent, stride), 0.0F, 0.999F);
  };
  crosshair->share = {moved(crosshair->share.x, by.x, area.width()), moved(crosshair->share.y, by.y, area.height())};
  crosshair->moved = true;
}

}  // namespace lateral::ui
