#include <cmath>

#include "session/controls.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

constexpr float column_width = 280;
constexpr float question_width = 320;
constexpr float lesson_width = 380;

/// Whether panels go below the figures, and not beside them.
bool is_upright(Rect area) {
  return area.width() < 920 && area.width() <= area.height();
}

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

/// Cuts the room for a worksheet off `area`. A lesson takes a whole side, and a question what it needs.
Rect take_worksheet(const Ui& ui, const session::Worksheet& sheet, Rect& area) {
  if (!is_upright(area)) return area.take_left(std::round(std::min(lesson_width, 0.42F * area.width())));
  const float most = std::min(0.46F * area.height(), 420.0F);
  return area.take_bottom(
      std::round(sheet.step_count > 0 ? most : std::min(most, height_of_question(ui, sheet, area.width()))));
}

/// A line along the side of a panel that faces the stage.
void draw_edge(Ui& ui, Rect panel) {
  if (panel.right < ui.kit.window.right) {
    ui.kit.canvas.fill(panel.take_right(1), ui.theme.grid, 0);
  } else {
    ui.kit.canvas.fill(panel.take_top(1), ui.theme.axis, 0);
  }
}

/// Notices get room of their own, but not in the middle of a drag, when the figures must stay put.
void draw_stage_and_notices(Ui& ui, Rect area, bool with_drawer) {
  if (!Kit::pointer_is_down()) ui.memory.room_for_notices = height_of_notices(ui, area);
  Rect stage = area;
  stage.bottom -= std::min(ui.memory.room_for_notices, area.height() / 2);
  draw_stage(ui, stage, with_drawer);
  draw_notices(ui, area);
}

/// Returns the room that it has left for the worksheet.
Rect draw_panels(Ui& ui, const std::optional<session::Worksheet>& sheet) {
  Rect area = ui.kit.window;
  // A phone on its side has no height to spare for a second bar.
  const bool one_bar = area.width() >= (area.height() < 480 ? 660 : 1240);
  const bool narrow = area.width() < 920;
  const bool has_controls = !session::hides_all_controls(ui.assignment()) && !ui.shows_claims();
  const bool in_lesson = sheet && sheet->step_count > 0;
  const bool tucked = narrow || (in_lesson && area.width() < 1500);
  const bool with_column = has_controls && (!tucked || ui.memory.drawer);
  draw_bar(ui, area.take_top(54), one_bar);
  const bool with_wide_foot = narrow && !one_bar;
  if (with_wide_foot) draw_foot(ui, area.take_bottom(56), has_controls);

  const bool at_side = !is_upright(area);
  const bool shares_column = sheet && !in_lesson && with_column && !narrow;
  Rect room;
  // On a narrow screen the controls take the worksheet's place.
  if (sheet && !shares_column && !(narrow && with_column)) room = take_worksheet(ui, *sheet, area);
  if (with_column) {
    Rect column = at_side ? area.take_left(shares_column ? question_width : column_width)
                          : area.take_bottom(std::floor(0.46F * area.height()));
    if (shares_column) {
      room = column.take_top(
          std::round(std::min(0.55F * column.height(), height_of_question(ui, *sheet, question_width))));
      ui.kit.canvas.fill(column.take_top(1), ui.theme.axis, 0);
    }
    draw_column(ui, column);
    draw_edge(ui, column);
  }
  if (!narrow && !one_bar) draw_foot(ui, area.take_bottom(56), false);
  draw_stage_and_notices(ui, area, has_controls && tucked && !with_wide_foot);
  return room;
}

}  // namespace

void draw_screen(Ui& ui) {
  const auto sheet = session::worksheet_for(ui.session.state());
  const Rect room = draw_panels(ui, sheet);
  draw_lessons(ui);
  draw_about(ui);
  draw_gallery(ui);
  draw_exchange(ui);
  draw_shortcuts(ui);
  // Last, since it must know what covers it.
  if (sheet && room.width() > 0) {
    draw_worksheet(ui, *sheet, room);
    draw_edge(ui, room);
  } else {
    ui.kit.platform.show_worksheet(sheet.value_or(session::Worksheet()), {});
  }
}

}  // namespace lateral::ui
