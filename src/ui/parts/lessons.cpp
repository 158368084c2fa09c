#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

std::vector<const lab::Lab*> first_lab_of_each_lesson(lab::Labs labs) {
  std::vector<const lab::Lab*> found;
  for (const lesson::Lesson& lesson : lesson::built_in()) {
    found.push_back(session::link_shown_at(session::start_of_built_in_lesson(lesson.key), labs).experiment.lab);
  }
  return found;
}

void draw_entry(Ui& ui, Rect& flow, const lesson::Lesson& lesson, int number) {
  Kit& kit = ui.kit;
  const Type summary = coloured(ui.theme.body(), ui.theme.muted);
  Rect area = flow.take_top(42 + kit.height_of(lesson.summary, summary, flow.width() - 70));
  flow.top += 8;
  const Touch touch = kit.sense({"lesson=" + lesson.key, lesson.title, Control::Role::button, lesson.summary, area});
  if (touch.pressed) {
    ui.request(action::OpenLesson{lesson.key});
    ui.memory.drawer = false;
    Kit::close();
  }
  const bool current = ui.assignment().position.lesson && ui.assignment().position.lesson->key == lesson.key;
  choice_card(kit, area, current, touch);

  const Rect mark = area.take_left(58);
  kit.canvas.disc(mark.centre(), 16, ui.theme.tint);
  if (number == 0) {
    draw_icon(kit.canvas, Icon::play, mark.centre(), ui.theme.accent);
  } else {
    kit.label(mark, text::format("{}", number), aligned(coloured(ui.theme.heading(), ui.theme.accent), Align::centre));
  }
  area = {area.left, area.top + 10, area.right - 12, area.bottom};
  Rect line = area.take_top(22);
  if (number > 0 && line.width() > breakpoint::lesson_lab_name_width) {
    kit.label(line, ui.memory.lesson_labs[number]->title, aligned(ui.theme.small(), Align::right));
  }
  kit.label(line, lesson.title, ui.theme.heading());
  kit.paragraph(area, lesson.summary, summary);
}

}  // namespace

void draw_lessons(Ui& ui) {
  ui.kit.dialog(Dialog::lessons, "Lessons", 660, [&](Rect& flow) {
    ui.kit.paragraph(flow, "Each step sets up an experiment, asks what you expect, and then shows you.",
                     ui.theme.prose());
    flow.top += 12;
    if (ui.memory.lesson_labs.empty()) ui.memory.lesson_labs = first_lab_of_each_lesson(ui.session.labs());
    for (int number = 0; const lesson::Lesson& lesson : lesson::built_in()) draw_entry(ui, flow, lesson, number++);
    flow.top -= 8;
  });
}

}  // namespace lateral::ui
