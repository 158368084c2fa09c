#include <cmath>

#include "experiment/view_keys.hpp"
#include "ui/parts/crosshair.hpp"
#include "ui/parts/parameters.hpp"

namespace lateral::ui {
namespace {

using figure::Drag;
using figure::Frame;
using figure::Hit;
using session::FigureCard;

bool has_surface(const FigureCard& exhibit) {
  const auto is_surface = [](const figure::Panel& panel) { return std::holds_alternative<figure::Surface>(panel); };
  return exhibit.figure && std::ranges::any_of(exhibit.figure->panels, is_surface);
}

/// As many whole sentences as fit in some lines.
std::string_view opening_sentences(const Ui& ui, std::string_view text, float width, std::size_t lines) {
  while (!text.empty() && ui.kit.canvas.wrap(text, ui.theme.small(), width).size() > lines) {
    const std::size_t stop = text.rfind(". ");
    text = text.substr(0, stop == std::string_view::npos ? 0 : stop + 1);
  }
  return text;
}

void draw_info(Ui& ui, const FigureCard& exhibit, Rect area) {
  const std::string name = "about:" + exhibit.key;
  if (button(ui.kit, area, {.name = name, .icon = Icon::info, .help = exhibit.figure->caption})) Kit::open_menu(name);
  ui.kit.menu(name, area, 320, [&](Rect& flow) {
    flow = flow.inset(8, 5);
    ui.kit.status(flow, "caption", exhibit.figure->caption, ui.theme.body());
    flow.top += 5;
  });
}

/// Returns the part of the line that is still free.
Rect draw_title(Ui& ui, const FigureCard& exhibit, Rect line, bool with_info) {
  Kit& kit = ui.kit;
  const bool enlarged = experiment::enlarged_key(ui.session.experiment()) == exhibit.key;
  const auto next_corner = [&] { return Rect::around(line.take_right(26).centre() + Point{6, 0}, {26, 28}); };
  const Rect corner = next_corner();
  if (has_surface(exhibit)) {
    const bool flat = ui.look().heat_maps;
    const Button style{.name = "surface:" + exhibit.key,
                       .icon = flat ? Icon::peak : Icon::gallery,
                       .help = flat ? "Show in 3-D" : "Show as a heat map"};
    if (button(kit, next_corner(), style)) {
      ui.set({view::surface, flat ? view::SurfaceStyle::solid : view::SurfaceStyle::heat_map});
    }
  }
  if (with_info) draw_info(ui, exhibit, next_corner());
  const Button size{.name = "enlarge:" + exhibit.key,
                    .icon = enlarged ? Icon::close : Icon::enlarge,
                    .help = enlarged ? "Back to all figures" : "Enlarge"};
  if (button(kit, corner, size)) ui.set({view::enlarged, enlarged ? "" : exhibit.key});
  const bool titled = exhibit.figure && !exhibit.figure->title.empty();
  const std::string& title = titled ? exhibit.figure->title : exhibit.title;
  kit.label(line, title, ui.theme.heading());
  const float width = kit.canvas.width_of(title, ui.theme.heading());
  if (width > line.width()) kit.explain(line, title);
  line.left += width + 20;
  return line;
}

/// Beside the title if they all fit there, or else on lines of their own.
void draw_controls(Ui& ui, const FigureCard& exhibit, Rect beside_title, Rect& area) {
  const Kit::Group group(exhibit.key);
  auto controls = exhibit.controls;
  std::erase_if(controls, [&](const Parameter* parameter) { return !ui.view_settings().applies(*parameter); });
  float all = -12;
  for (const Parameter* parameter : controls) all += width_in_line(ui, *parameter) + 16;
  Rect line = all <= beside_title.width() ? beside_title.take_right(all).inset(0, -1) : Rect{};
  for (const Parameter* parameter : controls) {
    const float width = std::min(width_in_line(ui, *parameter), area.width());
    if (width > line.width()) line = area.take_top(32).inset(0, 3);
    draw_in_line(ui, line.take_left(width), *parameter);
    line.left += 16;
  }
}

figure::Camera turned(figure::Camera camera, Point by) {
  return {std::remainder(camera.turn - by.x, 360.0F), std::clamp(camera.tilt + by.y, 0.0F, 90.0F)};
}

void set_camera(Ui& ui, figure::Camera camera) {
  const auto whole_degrees = [](float angle) { return static_cast<double>(std::lround(angle)); };
  ui.request(action::ApplyEdit{{{view::turn, whole_degrees(camera.turn)}, {view::tilt, whole_degrees(camera.tilt)}}});
}

void follow_drag(Ui& ui, Memory::Drag& drag, bool released) {
  const Point pointer = Kit::pointer_anywhere();
  const Point moved = pointer - drag.pixels.back();
  const bool is_stroke = drag.hit.drag && drag.hit.drag->kind == Drag::Kind::stroke;
  if (length(moved) > (is_stroke || drag.pixels.size() == 1 ? 4 : 0)) {
    drag.pixels.push_back(pointer);
    drag.camera = turned(drag.camera, moved * 0.45F);
  }
  const bool still = drag.pixels.size() == 1;
  const bool is_region = drag.hit.drag && drag.hit.drag->kind == Drag::Kind::region;
  const bool is_click = still && (is_region || !drag.hit.click.empty());
  if (drag.hit.drag && !is_click) {
    if (is_region) {
      const Frame& frame = drag.hit.frame;
      const Rect region = Rect::between(drag.pixels.front(), frame.pixel(frame.value(pointer)));
      ui.kit.canvas.fill(region, ui.theme.accent.faded(0.15F), 0);
      ui.kit.canvas.outline(region, {ui.theme.accent, 1.5F}, 0);
    }
    if (released || !is_region) {
      ui.set({*drag.hit.drag->parameter, drag_value(*drag.hit.drag, drag.hit.frame, drag.pixels)},
             released ? Phase::done : Phase::dragging);
    }
  } else if (released && still && !drag.hit.click.empty()) {
    ui.request(action::ApplyEdit{drag.hit.click});
  } else if (released && !still && drag.hit.turns) {
    set_camera(ui, drag.camera);
  }
}

Cursor cursor_over(const Hit& hit) {
  if (hit.drag) return Cursor::cross;
  if (hit.turns) return Cursor::grab;
  return hit.click.empty() ? Cursor::arrow : Cursor::hand;
}

void draw_figure(Ui& ui, const FigureCard& exhibit, Rect area) {
  Kit& kit = ui.kit;
  auto& drag = ui.memory.drag;
  const auto crosshair = crosshair_in(ui, exhibit.key, area);
  const auto pointer = crosshair ? crosshair : Kit::pointer();
  const bool dragging = drag && drag->pixels.size() > 1;
  Hit hit = ScreenCanvas::shows(area)
                ? figure::draw(*exhibit.figure, kit.canvas, area, ui.look(), dragging ? std::nullopt : pointer)
                : Hit{};
  // The gaps between surfaces turn them too.
  hit.turns = hit.turns || (hit.lines.empty() && has_surface(exhibit) && !ui.look().heat_maps);
  const Touch touch =
      kit.sense({"figure:" + exhibit.key, exhibit.title, Control::Role::figure, exhibit.figure->caption, area},
                cursor_over(drag ? drag->hit : hit));
  if (touch.began) {
    drag = {exhibit.key, hit, {Kit::pointer_anywhere()}, ui.look().camera};
    if (hit.drag) kit.keep_drag();
  }
  if (drag && drag->exhibit == exhibit.key && (touch.dragged || touch.released)) follow_drag(ui, *drag, touch.released);
  if (touch.focused && has_surface(exhibit) && !ui.look().heat_maps) {
    if (const Point by = Kit::arrows(true); length(by) > 0) set_camera(ui, turned(ui.look().camera, by * 10));
  } else if (touch.focused) {
    follow_keys(ui, exhibit.key, area, hit, touch.pressed);
  } else if (crosshair) {
    ui.memory.crosshair.reset();
  }
  if (!pointer || hit.lines.empty()) return;
  if (hit.spot) {
    kit.canvas.disc(*hit.spot, 5, ui.theme.paper);
    kit.canvas.disc(*hit.spot, 3.2F, ui.theme.text);
  }
  kit.tip(Rect::around(*pointer, {0, 32}), hit.lines);
}

}  // namespace

void draw_card(Ui& ui, const FigureCard& exhibit, Rect area) {
  Kit& kit = ui.kit;
  kit.card(area);
  const std::string_view caption = exhibit.figure ? std::string_view(exhibit.figure->caption) : "";
  const auto lines = static_cast<std::size_t>(std::clamp(area.height() / 150 - 0.4F, 1.0F, 3.0F));
  area = area.inset(14, 9);
  std::string_view shown = opening_sentences(ui, caption, area.width(), lines);
  if (shown.empty() && area.width() > breakpoint::longer_caption_width)
    shown = opening_sentences(ui, caption, area.width(), lines + 1);
  const Rect beside_title = draw_title(ui, exhibit, area.take_top(24), shown != caption);
  kit.paragraph(area, shown, ui.theme.small());
  area.top += 2;
  draw_controls(ui, exhibit, beside_title, area);
  area.top += 4;
  if (exhibit.figure && !exhibit.figure->panels.empty()) {
    draw_figure(ui, exhibit, area);
  } else if (exhibit.working) {
    kit.label(area, "Working…", aligned(ui.theme.small(), Align::centre));
  }
}

}  // namespace lateral::ui
