#include "session/action_text.hpp"
#include "ui/parts/answers.hpp"
#include "ui/parts/dialogs.hpp"
#include "ui/parts/parts.hpp"
#include "ui/parts/prose.hpp"

namespace lateral::ui {
namespace {

using session::Worksheet;

constexpr float worksheet_padding = 18;
constexpr std::size_t max_answer_box_lines = 10;

void draw_lesson_header(Ui& ui, const Worksheet& sheet, Rect area) {
  area = area.inset(worksheet_padding, 0);
  Rect track = area.take_bottom(3);
  const float pitch = (track.width() + 3) / sheet.step_count;
  for (int step = 0; step < sheet.step_count; ++step) {
    ui.toolkit.canvas.fill(track.take_left(pitch - 3), step < sheet.step ? ui.theme.accent : ui.theme.grid, 1.5F);
    track.left += 3;
  }
  ui.command_button(Rect::around(area.take_right(24).centre() + Point{6, 0}, {32, 32}), Command::close_lesson,
                    {.icon = Icon::close});
  const std::string progress = text::format("{} of {}", sheet.step, sheet.step_count);
  ui.toolkit.add_status({"lesson-step", sheet.title, Control::Role::status, progress, area});
  ui.toolkit.label(area.take_right(56), progress, aligned(ui.theme.small(), Align::right));
  ui.toolkit.label(area, sheet.lesson_title, coloured(bold(ui.theme.body()), ui.theme.muted));
}

void draw_lesson_buttons(Ui& ui, const Worksheet& sheet, Rect area) {
  ui.toolkit.canvas.segment({area.left, area.top + 1}, {area.right, area.top + 1}, {ui.theme.grid});
  area = area.inset(worksheet_padding, 10);
  ui.command_button(area.take_left(76), Command::lesson_back,
                    {.label = "Back", .style = Button::Style::outlined, .enabled = sheet.can_go_back});
  const Button next{
      .name = control_name(Command::lesson_next), .label = sheet.next.label, .style = Button::Style::primary};
  if (button(ui.toolkit, area.take_right(150), next)) ui.request(sheet.next.action);
}

void draw_answer_box(Ui& ui, const Worksheet& sheet, Rect& remaining) {
  if (sheet.is_read_only) {
    ui.toolkit.label(remaining.take_top(22), sheet.answer_label, ui.theme.small());
    if (!sheet.student_answer.empty()) draw_quoted_answer(ui, remaining, "answer", sheet.student_answer);
  } else {
    const float text_height =
        ui.toolkit.height_of(sheet.student_answer, ui.theme.body(), remaining.width() - 14, max_answer_box_lines);
    Control box{"field:answer", sheet.answer_label, Control::Role::prose, sheet.student_answer,
                remaining.take_top(std::max(52.0F, text_height + 32))};
    box.max_bytes = session::max_answer_bytes;
    const auto change = free_text_field(ui.toolkit, box, sheet.answer_label + "…");
    if (change && change->text != sheet.student_answer) ui.request(action::WriteAnswer{change->text});
  }
  remaining.top += 11;
}

void draw_work_status(Ui& ui, const Worksheet& sheet, Rect& remaining) {
  if (sheet.status.empty()) return;
  const TextStyle style = sheet.status_is_warning ? coloured(ui.theme.body(), ui.theme.warning) : ui.theme.small();
  ui.toolkit.status_paragraph(remaining, "work-status", sheet.status, style);
  std::vector<Button> buttons;
  for (const Worksheet::Button& each : sheet.status_buttons) {
    buttons.push_back(
        {.name = std::string(write_action(each.action).name), .label = each.label, .style = Button::Style::outlined});
  }
  const Toolkit::NameScope scope("work-status");
  if (const auto pressed = draw_wrapped_buttons(ui, remaining, buttons, 30))
    ui.request(sheet.status_buttons[*pressed].action);
  remaining.top += 11;
}

void draw_worksheet_body(Ui& ui, const Worksheet& sheet, Rect& remaining) {
  ui.toolkit.paragraph(remaining, sheet.title, ui.theme.title());
  remaining.top += sheet.title.empty() ? 0 : 7;
  draw_prose(ui, remaining, sheet.prompt, "phrase");
  if (!sheet.answer_label.empty()) draw_answer_box(ui, sheet, remaining);
  draw_work_status(ui, sheet, remaining);
  if (!sheet.solution.empty()) {
    ui.toolkit.label(remaining.take_top(26), "Answer", coloured(ui.theme.heading(), ui.theme.accent));
    draw_prose(ui, remaining, sheet.solution, "answer-phrase");
  }
}

}  // namespace

float height_of_question(const Ui& ui, const Worksheet& sheet, float width) {
  // The page lays this text out as HTML, which may come out a little wider.
  width -= 2 * worksheet_padding + 12;
  const float answer_height = sheet.answer_label.empty() ? 20 : 100;
  float height = 2 * worksheet_padding + answer_height + ui.toolkit.height_of(sheet.title, ui.theme.title(), width);
  // Space for the status and one row of its buttons is always kept, so that the figures stay still at the first
  // keystroke.
  height += std::max(34.0F, ui.toolkit.height_of(sheet.status, ui.theme.body(), width)) + 24;
  // The buttons under a read-only answer may need a second row.
  if (sheet.is_read_only) height += 44;
  for (const lesson::Block& block : sheet.prompt) {
    height += 1.05F * ui.toolkit.height_of(block.spans.front().text, ui.theme.prose(), width) + 11;
  }
  return height;
}

void draw_worksheet(Ui& ui, const Worksheet& sheet, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.canvas.fill(area, ui.theme.paper, 0);
  // The platform's widgets lie above the canvas and would hide a popup. So while a popup covers the worksheet, the
  // canvas draws the worksheet instead.
  const bool covered = toolkit.is_covered(area);
  const Rect platform_area = covered ? Rect{} : toolkit.in_window_units(area);
  if (toolkit.platform.show_worksheet(sheet, platform_area) && !covered) {
    toolkit.keep_tooltips_off(area);
    return;
  }

  if (sheet.step_count > 0) draw_lesson_header(ui, sheet, area.take_top(44));
  const Rect buttons_area = area.take_bottom(sheet.step_count > 0 ? 54 : 0);
  const std::string page = text::format("{} {} {}", sheet.lesson_title, sheet.step, sheet.solution.size());
  const bool is_new_page = std::exchange(ui.state.last_worksheet_page, page) != page;
  toolkit.scroll("worksheet", area, worksheet_padding, [&](Rect& remaining) {
    const float top = remaining.top;
    draw_worksheet_body(ui, sheet, remaining);
    if (is_new_page) toolkit.scroll_to(sheet.solution.empty() || sheet.is_read_only ? 0 : remaining.top - top);
  });
  if (sheet.step_count > 0) draw_lesson_buttons(ui, sheet, buttons_area);
}

}  // namespace lateral::ui
