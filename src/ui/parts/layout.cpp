#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

constexpr float column_width = 280;

/// The transport on its own, with the button that brings the controls out if they are tucked away.
void draw_foot(Ui& ui, Rect area, bool with_drawer) {
  ui.kit.canvas.fill(area, ui.theme.paper, 0);
  ui.kit.canvas.segment({area.left, area.top + 1}, {area.right, area.top + 1}, {ui.theme.grid});
  area = area.inset(area.width() < 600 ? 6 : 14, 10);
  const Button drawer{.name = "drawer",
                      .label = area.width() < 600 ? "" : "Settings",
                      .icon = Icon::sliders,
                      .help = "Settings",
                      .style = Button::Style::outlined,
                      .on = ui.memory.drawer};
  const Rect opener = area.take_right(with_drawer ? width_of(ui.kit, drawer) + 18 : 0);
  draw_transport(ui, area);
  if (with_drawer && button(ui.kit, {opener.left + 10, opener.top, opener.right - 2, opener.bottom}, drawer)) {
    ui.memory.drawer = !ui.memory.drawer;
  }
}

}  // namespace

void draw_screen(Ui& ui) {
  Rect area = ui.kit.window;
  const bool one_bar = area.width() >= 1240;
  const bool has_controls = ui.session.view().text(view::controls) != "none" && !ui.shows(view::claims);
  const bool tucked = area.width() < 920;
  draw_bar(ui, area.take_top(54), one_bar);
  if (tucked && !one_bar) draw_foot(ui, area.take_bottom(56), has_controls);

  if (has_controls && (!tucked || ui.memory.drawer)) {
    const bool at_side = area.width() > area.height() || !tucked;
    const Rect column =
        at_side ? area.take_left(column_width) : area.take_bottom(static_cast<int>(0.46F * area.height()));
    draw_column(ui, column);
    const Point corner = at_side ? Point{column.right, column.bottom} : Point{column.left, column.top};
    ui.kit.canvas.segment(corner, {column.right, column.top}, {at_side ? ui.theme.grid : ui.theme.axis});
  }
  if (!tucked && !one_bar) draw_foot(ui, area.take_bottom(56), false);
  draw_stage(ui, area);
  draw_notices(ui, area);
  draw_gallery(ui);
  draw_share(ui);
  draw_shortcuts(ui);
}

}  // namespace lateral::ui
