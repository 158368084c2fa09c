#include "ui/parts/prose.hpp"

namespace lateral::ui {
namespace {

using session::Worksheet;

constexpr float worksheet_padding = 18;

void draw_head(Ui& ui, const Worksheet& sheet, Rect area) {
  area = area.inset(worksheet_padding, 0);
  Rect track = area.take_bottom(3);
  const float pitch = (track.width() + 3) / sheet.step_count;
  for (int step = 0; step < sheet.step_count; ++step) {
    ui.kit.canvas.fill(track.take_left(pitch - 3), step < sheet.step ? ui.theme.accent : ui.theme.grid, 1.5F);
    track.left += 3;
  }
  ui.command_button(Rect::around(area.take_right(24).centre() + Point{6, 0}, {32, 32}), Command::close_lesson,
                    {.icon = Icon::close});
  const std::string progress = text::format("{} of {}", sheet.step, sheet.step_count);
  ui.kit.announce({"lesson-step", sheet.title, Control::Role::status, progress, area});
  ui.kit.label(area.take_right(56), progress, aligned(ui.theme.small(), Align::right));
  ui.kit.label(area, sheet.lesson_title, coloured(bold(ui.theme.body()), ui.theme.muted));
}

void draw_moves(Ui& ui, const Worksheet& sheet, Rect area) {
  ui.kit.canvas.segment({area.left, area.top + 1}, {area.right, area.top + 1}, {ui.theme.grid});
  area = area.inset(worksheet_padding, 10);
  ui.command_button(area.take_left(76), Command::lesson_back,
                    {.label = "Back", .style = Button::Style::outlined, .enabled = sheet.can_go_back});
  const Button next{
      .name = control_name(Command::lesson_next), .label = sheet.next.label, .style = Button::Style::primary};
  if (button(ui.kit, area.take_right(150), next)) ui.request(sheet.next.action);
}

void draw_box(Ui& ui, const Worksheet& sheet, Rect& flow) {
  const Control box{"field:answer", sheet.answer_label, Control::Role::prose, sheet.student_answer, flow.take_top(52)};
  const std::string shown = sheet.student_answer.empty() ? sheet.answer_label + "…" : sheet.student_answer;
  if (auto written = field(ui.kit, box, shown, Align::left)) ui.request(action::WriteAnswer{*std::move(written)});
  flow.top += 11;
}

void draw_body(Ui& ui, const Worksheet& sheet, Rect& flow) {
  ui.kit.paragraph(flow, sheet.title, ui.theme.title());
  flow.top += sheet.title.empty() ? 0 : 7;
  draw_prose(ui, flow, sheet.prompt, "phrase");
  if (!sheet.answer_label.empty()) draw_box(ui, sheet, flow);
  if (!sheet.solution.empty()) {
    ui.kit.label(flow.take_top(26), "Answer", coloured(ui.theme.heading(), ui.theme.accent));
    draw_prose(ui, flow, sheet.solution, "answer-phrase");
  }
  ui.kit.paragraph(flow, sheet.hint, ui.theme.small());
}

}  // namespace

float height_of_question(const Ui& ui, const Worksheet& sheet, float width) {
  // The page sets the text itself, perhaps a little wider.
  width -= 2 * worksheet_padding + 12;
  float height = 2 * worksheet_padding + 100 + ui.kit.height_of(sheet.title, ui.theme.title(), width);
  for (const lesson::Block& block : sheet.prompt) {
    height += 1.05F * ui.kit.height_of(block.spans.front().text, ui.theme.prose(), width) + 11;
  }
  return height;
}

void draw_worksheet(Ui& ui, const Worksheet& sheet, Rect area) {
  Kit& kit = ui.kit;
  kit.canvas.fill(area, ui.theme.paper, 0);
  // What the platform lays over the canvas would hide a dialog, so behind one the canvas draws the text.
  const bool covered = kit.covers(area);
  const Rect room = covered ? Rect{} : kit.in_window_units(area);
  if (kit.platform.show_worksheet(sheet, room) && !covered) {
    kit.keep_tips_off(area);
    return;
  }

  if (sheet.step_count > 0) draw_head(ui, sheet, area.take_top(44));
  const Rect moves = area.take_bottom(sheet.step_count > 0 ? 54 : 0);
  const std::string page = text::format("{} {} {}", sheet.lesson_title, sheet.step, sheet.solution.size());
  const bool turned = std::exchange(ui.memory.worksheet_page, page) != page;
  kit.scroll("worksheet", area, worksheet_padding, [&](Rect& flow) {
    const float top = flow.top;
    draw_body(ui, sheet, flow);
    if (turned) kit.scroll_to(sheet.solution.empty() ? 0 : flow.top - top);
  });
  if (sheet.step_count > 0) draw_moves(ui, sheet, moves);
}

}  // namespace lateral::ui
