#include "session/worksheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/view.hpp"

namespace lateral::session {

namespace {

using lesson::Block;
namespace key = experiment::view;

Worksheet::Move move_from(const Place& place) {
  if (const auto next = place.next()) return {next->answered ? "Show the answer" : "Next", "lesson-next"};
  const auto lessons = lesson::built_in();
  const auto present = std::ranges::find(lessons, place.lesson->key, &lesson::Lesson::key);
  if (lessons.end() - present > 1) return {"Next lesson", "lesson", present[1].key};
  return {"Finish", "lesson-close"};
}

Worksheet for_lesson(const Place& place, const Settings& view) {
  const lesson::Step& step = place.present();
  const bool asks = std::ranges::count(step.prompt.blocks, Block::Kind::question, &Block::kind) > 0;
  const char* box = step.answer ? "Your prediction" : "Your answer";
  const bool hands_in = !place.next() && !view.text(key::answers).empty();
  return {.heading = place.lesson->title,
          .title = step.title,
          .step = place.step + 1,
          .steps = static_cast<int>(place.lesson->steps.size()),
          .prompt = step.prompt.blocks,
          .box = asks ? box : "",
          .written = answer_in(view),
          .answer = place.answered ? step.answer->blocks : std::vector<Block>(),
          .hint = hands_in ? "To hand in your answers, press Share: they are in the link." : "",
          .can_go_back = place.previous().has_value(),
          .next = move_from(place)};
}

Worksheet for_question(const Settings& view) {
  Worksheet sheet{.title = view.text(key::title),
                  .box = "Your answer",
                  .written = answer_in(view),
                  .hint = "To hand it in, press Share: it is in the link."};
  for (const std::string_view line : text::split(view.text(key::note), '\n')) {
    if (!text::trim(line).empty()) sheet.prompt.push_back({.spans = {{.text = std::string(line)}}});
  }
  return sheet;
}

}  // namespace

std::optional<Worksheet> worksheet_for(const Place& place, const Settings& view) {
  if (place.lesson) return for_lesson(place, view);
  if (view.text(key::note).empty()) return std::nullopt;
  return for_question(view);
}

}  // namespace lateral::session
