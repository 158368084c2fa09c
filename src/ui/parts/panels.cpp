// Draws the whole screen: the panels where the layout puts them, and then the dialogs.
#include <algorithm>

#include "session/controls.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

/// Draws the playback controls, and the button for the drawer if the layout puts it here.
void draw_bottom_bar(Ui& ui, Rect area, bool with_drawer_button) {
  ui.toolkit.canvas.fill(area, ui.theme.paper, 0);
  ui.toolkit.canvas.segment({area.left, area.top + 1}, {area.right, area.top + 1}, {ui.theme.grid});
  area = area.inset(area.width() < breakpoint::compact_width ? 6 : 14, 10);
  const Button drawer{.name = "drawer",
                      .label = area.width() < breakpoint::compact_width ? "" : "Settings",
                      .icon = Icon::sliders,
                      .help = "Settings",
                      .style = Button::Style::outlined,
                      .on = ui.state.drawer_open};
  const Rect opener = area.take_right(with_drawer_button ? width_of(ui.toolkit, drawer) + 18 : 0);
  draw_playback_controls(ui, area);
  if (with_drawer_button &&
      button(ui.toolkit, {opener.left + 10, opener.top, opener.right - 2, opener.bottom}, drawer)) {
    ui.state.drawer_open = !ui.state.drawer_open;
  }
}

/// Draws a line along the side of a panel that faces the main panel.
void draw_edge(Ui& ui, Rect panel) {
  if (panel.right < ui.toolkit.window.right) {
    ui.toolkit.canvas.fill(panel.take_right(1), ui.theme.grid, 0);
  } else {
    ui.toolkit.canvas.fill(panel.take_top(1), ui.theme.axis, 0);
  }
}

/// The figures shrink to leave space for notices, except during a drag, when the figures must not move.
void draw_main_panel_and_notices(Ui& ui, Rect area, bool with_drawer_button) {
  if (!Toolkit::pointer_is_down()) ui.state.notices_height = height_of_notices(ui, area);
  Rect main_panel = area;
  main_panel.bottom -= std::min(ui.state.notices_height, area.height() / 2);
  draw_main_panel(ui, main_panel, with_drawer_button);
  draw_notices(ui, area);
}

LayoutInputs layout_inputs(const Ui& ui, const std::optional<session::Worksheet>& sheet) {
  LayoutInputs inputs{.controls_hidden = session::hides_all_controls(ui.assignment()) || ui.shows_claims(),
                      .drawer_open = ui.state.drawer_open,
                      .question_height = [&](float width) { return height_of_question(ui, *sheet, width); }};
  if (sheet) inputs.worksheet = sheet->step_count > 0 ? WorksheetKind::lesson : WorksheetKind::question;
  return inputs;
}

/// The order in which the panels are drawn is also the order in which Tab visits them.
void draw_panels(Ui& ui, const Layout& layout) {
  draw_top_bar(ui, layout.top_bar, layout.top_bar_style);
  if (layout.bottom_bar && layout.bottom_bar_spans_window) {
    draw_bottom_bar(ui, *layout.bottom_bar, layout.drawer_button == DrawerButton::in_bottom_bar);
  }
  if (layout.controls) {
    Rect area = *layout.controls;
    if (layout.question_above_controls) ui.toolkit.canvas.fill(area.take_top(1), ui.theme.axis, 0);
    draw_controls_panel(ui, area);
    draw_edge(ui, area);
  }
  if (layout.bottom_bar && !layout.bottom_bar_spans_window) draw_bottom_bar(ui, *layout.bottom_bar, false);
  draw_main_panel_and_notices(ui, layout.main_panel, layout.drawer_button == DrawerButton::in_main_panel);
}

}  // namespace

void draw_screen(Ui& ui) {
  const auto sheet = session::worksheet_for(ui.session);
  const Layout layout = compute_layout(ui.toolkit.window.size(), layout_inputs(ui, sheet));
  draw_panels(ui, layout);
  draw_lessons(ui);
  draw_about(ui);
  draw_gallery(ui);
  draw_link_and_file_dialogs(ui);
  draw_shortcuts(ui);
  // The worksheet is drawn last, because it needs to know whether a menu or a dialog covers it.
  if (sheet && layout.worksheet && layout.worksheet->width() > 0) {
    draw_worksheet(ui, *sheet, *layout.worksheet);
    draw_edge(ui, *layout.worksheet);
  } else {
    ui.toolkit.platform.show_worksheet(sheet.value_or(session::Worksheet()), {});
  }
}

}  // namespace lateral::ui
