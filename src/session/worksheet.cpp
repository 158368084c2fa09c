#include "session/worksheet.hpp"

#include <algorithm>

#include "session/answers.hpp"

namespace lateral::session {

namespace {

Worksheet::NextButton next_button(const LessonPosition& position) {
  if (const auto next = position.next()) return {next->shows_answer ? "Show the answer" : "Next", Command::lesson_next};
  const auto lessons = lesson::built_in();
  const auto current = std::ranges::find(lessons, position.lesson->key, &lesson::Lesson::key);
  if (lessons.end() - current > 1) return {"Next lesson", action::OpenLesson{std::next(current)->key}};
  return {"Finish", Command::close_lesson};
}

Worksheet lesson_worksheet(const State& state) {
  const LessonPosition& position = state.assignment.position;
  const lesson::Step& step = position.current_step();
  const bool asks = std::ranges::contains(step.prompt.blocks, lesson::Block::Kind::question, &lesson::Block::kind);
  const char* answer_label = step.answer ? "Your prediction" : "Your answer";
  const bool can_hand_in = !position.next() && !state.work.answers.empty();
  return {.lesson_title = position.lesson->title,
          .title = step.title,
          .step = position.step + 1,
          .step_count = static_cast<int>(position.lesson->steps.size()),
          .prompt = step.prompt.blocks,
          .answer_label = asks ? answer_label : "",
          .student_answer = current_answer(state),
          .solution = position.shows_answer ? step.answer->blocks : std::vector<lesson::Block>(),
          .hint = can_hand_in ? "To hand in your answers, press Share: they are in the link." : "",
          .can_go_back = position.previous().has_value(),
          .next = next_button(position)};
}

Worksheet question_worksheet(const State& state) {
  Worksheet sheet{.title = state.assignment.title,
                  .answer_label = "Your answer",
                  .student_answer = current_answer(state),
                  .hint = "To hand it in, press Share: it is in the link."};
  for (const std::string_view line : text::split(state.assignment.question, '\n')) {
    if (!text::trim(line).empty()) sheet.prompt.push_back({.spans = {{.text = std::string(line)}}});
  }
  return sheet;
}

}  // namespace

std::optional<Worksheet> worksheet_for(const State& state) {
  if (state.assignment.position.lesson) return lesson_worksheet(state);
  if (state.assignment.question.empty()) return std::nullopt;
  return question_worksheet(state);
}

}  // namespace lateral::session
