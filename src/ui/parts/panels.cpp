// Draws the whole screen: the panels where the layout puts them, and then the dialogs.
#include <algorithm>

#include "session/controls.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

/// Draws the playback controls, and the button for the drawer if the layout puts it here.
void draw_foot(Ui& ui, Rect area, bool with_drawer) {
  ui.kit.canvas.fill(area, ui.theme.paper, 0);
  ui.kit.canvas.segment({area.left, area.top + 1}, {area.right, area.top + 1}, {ui.theme.grid});
  area = area.inset(area.width() < breakpoint::compact_width ? 6 : 14, 10);
  const Button drawer{.name = "drawer",
                      .label = area.width() < breakpoint::compact_width ? "" : "Settings",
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

/// Draws a line along the side of a panel that faces the main panel.
void draw_edge(Ui& ui, Rect panel) {
  if (panel.right < ui.kit.window.right) {
    ui.kit.canvas.fill(panel.take_right(1), ui.theme.grid, 0);
  } else {
    ui.kit.canvas.fill(panel.take_top(1), ui.theme.axis, 0);
  }
}

/// The figures shrink to leave space for notices, except during a drag, when the figures must not move.
void draw_stage_and_notices(Ui& ui, Rect area, bool with_drawer) {
  if (!Kit::pointer_is_down()) ui.memory.room_for_notices = height_of_notices(ui, area);
  Rect stage = area;
  stage.bottom -= std::min(ui.memory.room_for_notices, area.height() / 2);
  draw_stage(ui, stage, with_drawer);
  draw_notices(ui, area);
}

LayoutInputs layout_inputs(const Ui& ui, const std::optional<session::Worksheet>& sheet) {
  LayoutInputs inputs{.controls_hidden = session::hides_all_controls(ui.assignment()) || ui.shows_claims(),
                      .drawer_open = ui.memory.drawer,
                      .question_height = [&](float width) { return height_of_question(ui, *sheet, width); }};
  if (sheet) inputs.worksheet = sheet->step_count > 0 ? WorksheetKind::lesson : WorksheetKind::question;
  return inputs;
}

/// The order in which the panels are drawn is also the order in which Tab visits them.
void draw_panels(Ui& ui, const Layout& layout) {
  draw_bar(ui, layout.top_bar, layout.top_bar_style);
  if (layout.bottom_bar && layout.bottom_bar_spans_window) {
    draw_foot(ui, *layout.bottom_bar, layout.drawer_button == DrawerButton::in_bottom_bar);
  }
  if (layout.controls) {
    Rect area = *layout.controls;
    if (layout.question_above_controls) ui.kit.canvas.fill(area.take_top(1), ui.theme.axis, 0);
    draw_column(ui, area);
    draw_edge(ui, area);
  }
  if (layout.bottom_bar && !layout.bottom_bar_spans_window) draw_foot(ui, *layout.bottom_bar, false);
  draw_stage_and_notices(ui, layout.main_panel, layout.drawer_button == DrawerButton::in_main_panel);
}

}  // namespace

void draw_screen(Ui& ui) {
  const auto sheet = session::worksheet_for(ui.session.state());
  const Layout layout = compute_layout(ui.kit.window.size(), layout_inputs(ui, sheet));
  draw_panels(ui, layout);
  draw_lessons(ui);
  draw_about(ui);
  draw_gallery(ui);
  draw_exchange(ui);
  draw_shortcuts(ui);
  // The worksheet is drawn last, because it needs to know whether a menu or a dialog covers it.
  if (sheet && layout.worksheet && layout.worksheet->width() > 0) {
    draw_worksheet(ui, *sheet, *layout.worksheet);
    draw_edge(ui, *layout.worksheet);
  } else {
    ui.kit.platform.show_worksheet(sheet.value_or(session::Worksheet()), {});
  }
}

}  // namespace lateral::ui
