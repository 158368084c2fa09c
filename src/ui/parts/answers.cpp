#include "ui/parts/answers.hpp"

namespace lateral::ui {

void draw_quoted_answer(Ui& ui, Rect& remaining, const std::string& name, const std::string& text) {
  constexpr float indent = 12;
  Rect inside = remaining;
  inside.left += indent;
  // Every line of an answer is shown, however many it has.
  ui.toolkit.paragraph(inside, text, ui.theme.prose(), session::max_answer_bytes);
  const Rect area = remaining.take_top(inside.top - remaining.top);
  ui.toolkit.canvas.fill({area.left, area.top, area.left + 3, area.bottom}, ui.theme.accent, 1.5F);
  ui.toolkit.add_status({name, "Answer", Control::Role::status, text, area});
}

void draw_question_and_answer(Ui& ui, Rect& remaining, const session::Answer& answer, int index) {
  constexpr std::size_t max_question_lines = 6;
  remaining.top += 12;
  ui.toolkit.paragraph(remaining, heading_of(answer.question), bold(ui.theme.body()), 2);
  ui.toolkit.paragraph(remaining, answer.question.text, coloured(ui.theme.body(), ui.theme.muted), max_question_lines);
  remaining.top += 6;
  draw_quoted_answer(ui, remaining, text::format("answer:{}", index), answer.text);
  if (const std::string timing(describe_solution_timing(answer)); !timing.empty()) {
    remaining.top += 4;
    const Colour colour = *answer.solution_was_shown ? ui.theme.warning : ui.theme.muted;
    ui.toolkit.status_paragraph(remaining, text::format("timing:{}", index), timing,
                                coloured(ui.theme.small(), colour));
  }
}

}  // namespace lateral::ui
