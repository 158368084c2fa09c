#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

std::vector<const lab::Lab*> first_lab_of_each_lesson(lab::Labs labs) {
  std::vector<const lab::Lab*> found;
  for (const lesson::Lesson& lesson : lesson::built_in()) {
    found.push_back(session::link_shown_at(session::start_of_built_in_lesson(lesson.key), labs).experiment.lab);
  }
  return found;
}

void draw_lesson_card(Ui& ui, Rect& remaining, const lesson::Lesson& lesson, int number) {
  Toolkit& toolkit = ui.toolkit;
  const TextStyle summary = coloured(ui.theme.body(), ui.theme.muted);
  Rect area = remaining.take_top(42 + toolkit.height_of(lesson.summary, summary, remaining.width() - 70));
  remaining.top += 8;
  const Interaction interaction =
      toolkit.add_control({"lesson=" + lesson.key, lesson.title, Control::Role::button, lesson.summary, area});
  if (interaction.pressed) {
    ui.request(action::OpenLesson{lesson.key});
    ui.state.drawer_open = false;
    Toolkit::close_popup();
  }
  const bool current = ui.assignment().position.lesson && ui.assignment().position.lesson->key == lesson.key;
  choice_card(toolkit, area, current, interaction);

  const Rect number_area = area.take_left(58);
  toolkit.canvas.disc(number_area.centre(), 16, ui.theme.tint);
  if (number == 0) {
    draw_icon(toolkit.canvas, Icon::play, number_area.centre(), ui.theme.accent);
  } else {
    toolkit.label(number_area, text::format("{}", number),
                  aligned(coloured(ui.theme.heading(), ui.theme.accent), Align::centre));
  }
  area = {area.left, area.top + 10, area.right - 12, area.bottom};
  Rect line = area.take_top(22);
  if (number > 0 && line.width() > breakpoint::lesson_lab_name_width) {
    toolkit.label(line, ui.state.lesson_labs[number]->title, aligned(ui.theme.small(), Align::right));
  }
  toolkit.label(line, lesson.title, ui.theme.heading());
  toolkit.paragraph(area, lesson.summary, summary);
}

}  // namespace

void draw_lessons(Ui& ui) {
  ui.toolkit.dialog(Dialog::lessons, "Lessons", 660, [&](Rect& remaining) {
    ui.toolkit.paragraph(remaining, "Each step sets up an experiment, asks what you expect, and then shows you.",
                         ui.theme.prose());
    remaining.top += 12;
    if (ui.state.lesson_labs.empty()) ui.state.lesson_labs = first_lab_of_each_lesson(ui.session.labs());
    for (int number = 0; const lesson::Lesson& lesson : lesson::built_in()) {
      draw_lesson_card(ui, remaining, lesson, number++);
    }
    remaining.top -= 8;
  });
}

}  // namespace lateral::ui
