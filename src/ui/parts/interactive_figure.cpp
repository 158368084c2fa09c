// Draws a figure, and turns what the pointer and the keys do to it into actions.
#include <cmath>

#include "ui/parts/crosshair.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

using figure::Drag;
using figure::Hit;
using figure::PlotFrame;

constexpr float degrees_per_unit_dragged = 0.45F;
constexpr float degrees_per_key_press = 10;

figure::Camera turned(figure::Camera camera, Point by) {
  return {std::remainder(camera.turn - by.x, 360.0F), std::clamp(camera.tilt + by.y, 0.0F, 90.0F)};
}

void set_camera(Ui& ui, figure::Camera camera) {
  const auto whole_degrees = [](float angle) { return static_cast<double>(std::lround(angle)); };
  ui.request(action::ApplyEdit{{{view::turn, whole_degrees(camera.turn)}, {view::tilt, whole_degrees(camera.tilt)}}});
}

void continue_drag(Ui& ui, FigureDrag& drag, bool released) {
  const Point pointer = Toolkit::pointer_position();
  const Point moved = pointer - drag.pixels.back();
  const bool is_stroke = drag.hit.drag && drag.hit.drag->kind == Drag::Kind::stroke;
  // A small movement neither turns a click into a drag nor adds a point to a stroke.
  constexpr float min_movement = 4;
  if (length(moved) > (is_stroke || drag.pixels.size() == 1 ? min_movement : 0)) {
    drag.pixels.push_back(pointer);
    drag.camera = turned(drag.camera, moved * degrees_per_unit_dragged);
  }
  const bool has_not_moved = drag.pixels.size() == 1;
  const bool is_region = drag.hit.drag && drag.hit.drag->kind == Drag::Kind::region;
  const bool is_click = has_not_moved && (is_region || !drag.hit.click.empty());
  if (drag.hit.drag && !is_click) {
    if (is_region) {
      const PlotFrame& frame = drag.hit.frame;
      const Rect region = Rect::between(drag.pixels.front(), frame.pixel(frame.value(pointer)));
      ui.toolkit.canvas.fill(region, ui.theme.accent.faded(0.15F), 0);
      ui.toolkit.canvas.outline(region, {ui.theme.accent, 1.5F}, 0);
    }
    if (released || !is_region) {
      ui.set({*drag.hit.drag->parameter, drag_value(*drag.hit.drag, drag.hit.frame, drag.pixels)},
             released ? Phase::done : Phase::dragging);
    }
  } else if (released && has_not_moved && !drag.hit.click.empty()) {
    ui.request(action::ApplyEdit{drag.hit.click});
  } else if (released && !has_not_moved && drag.hit.drag_turns_camera) {
    set_camera(ui, drag.camera);
  }
}

Cursor cursor_over(const Hit& hit) {
  if (hit.drag) return Cursor::cross;
  if (hit.drag_turns_camera) return Cursor::grab;
  return hit.click.empty() ? Cursor::arrow : Cursor::hand;
}

}  // namespace

bool has_surface(const session::FigureCard& card) {
  const auto is_surface = [](const figure::Panel& panel) { return std::holds_alternative<figure::Surface>(panel); };
  return card.figure && std::ranges::any_of(card.figure->panels, is_surface);
}

void draw_interactive_figure(Ui& ui, const session::FigureCard& card, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  auto& drag = ui.state.drag;
  const auto crosshair = crosshair_position(ui, card.key, area);
  const auto pointer = crosshair ? crosshair : Toolkit::pointer_over_layer();
  const bool dragging = drag && drag->pixels.size() > 1;
  Hit hit = ScreenCanvas::is_visible(area)
                ? figure::draw(*card.figure, toolkit.canvas, area, ui.figure_style(), dragging ? std::nullopt : pointer)
                : Hit{};
  // Dragging in the gaps between surfaces turns them too.
  hit.drag_turns_camera =
      hit.drag_turns_camera || (hit.lines.empty() && has_surface(card) && !ui.figure_style().heat_maps);
  const Interaction interaction =
      toolkit.add_control({"figure:" + card.key, card.title, Control::Role::figure, card.figure->caption, area},
                          cursor_over(drag ? drag->hit : hit));
  if (interaction.began) {
    drag = {card.key, hit, {Toolkit::pointer_position()}, ui.figure_style().camera};
    if (hit.drag) toolkit.claim_touch_drag();
  }
  if (drag && drag->card_key == card.key && (interaction.dragged || interaction.released)) {
    continue_drag(ui, *drag, interaction.released);
  }
  if (interaction.focused && has_surface(card) && !ui.figure_style().heat_maps) {
    if (const Point by = Toolkit::take_arrow_keys(true); length(by) > 0) {
      set_camera(ui, turned(ui.figure_style().camera, by * degrees_per_key_press));
    }
  } else if (interaction.focused) {
    handle_crosshair_keys(ui, card.key, area, hit, interaction.pressed);
  } else if (crosshair) {
    ui.state.crosshair.reset();
  }
  if (!pointer || hit.lines.empty()) return;
  if (hit.anchor) {
    toolkit.canvas.disc(*hit.anchor, 5, ui.theme.paper);
    toolkit.canvas.disc(*hit.anchor, 3.2F, ui.theme.text);
  }
  toolkit.show_tooltip(Rect::around(*pointer, {0, 32}), hit.lines);
}

}  // namespace lateral::ui
