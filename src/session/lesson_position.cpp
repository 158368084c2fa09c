#include "session/lesson_position.hpp"

#include "experiment/fields.hpp"
#include "experiment/view.hpp"
#include "io/pack.hpp"

namespace lateral::session {

namespace view = experiment::view;

namespace {

/// A teacher's lesson has no key, so a key is made from the hash of its text.
std::shared_ptr<const lesson::Lesson> read_custom_lesson(std::string_view markdown, std::string packed) {
  lesson::Lesson lesson = lesson::read_lesson(markdown);
  Hash hash;
  hash.add(packed);
  lesson.key = text::format("own-{:08x}", hash.value());
  lesson.packed = std::move(packed);
  return std::make_shared<const lesson::Lesson>(std::move(lesson));
}

/// Throws BadInput if the link of the experiment at this position, or any inline link in its text, is invalid.
void check_links_at(const LessonPosition& position, lab::Labs labs) {
  const lesson::Step& step = position.current_step();
  const experiment::Experiment shown = link_shown_at(position, labs).experiment;
  for (const lesson::Block& block : (position.shows_answer ? *step.answer : step.prompt).blocks) {
    for (const lesson::Span& span : block.spans) {
      if (experiment::is_whole_link(span.edit)) {
        experiment::read_link(span.edit, labs);
      } else if (!span.edit.empty()) {
        experiment::with_link_text(shown, span.edit);
      }
    }
  }
}

}  // namespace

std::optional<LessonPosition> LessonPosition::next() const {
  if (!shows_answer && current_step().answer) return LessonPosition{lesson, step, true};
  if (step + 1 == std::ssize(lesson->steps)) return std::nullopt;
  return LessonPosition{lesson, step + 1};
}

std::optional<LessonPosition> LessonPosition::previous() const {
  if (shows_answer) return LessonPosition{lesson, step};
  if (step == 0) return std::nullopt;
  return LessonPosition{lesson, step - 1, lesson->steps[step - 1].answer.has_value()};
}

bool LessonPosition::operator==(const LessonPosition& other) const {
  if (!lesson || !other.lesson) return lesson == other.lesson;
  return lesson->key == other.lesson->key && step == other.step && shows_answer == other.shows_answer;
}

LessonPosition start_of_built_in_lesson(std::string_view key) {
  const std::string wanted = text::lower(key);
  std::vector<std::string> keys;
  for (const lesson::Lesson& lesson : lesson::built_in()) {
    if (lesson.key == wanted) return {std::make_shared<const lesson::Lesson>(lesson)};
    keys.push_back(lesson.key);
  }
  throw BadInput("lesson cannot be {}. It must be {}.", text::quote(wanted), text::list(keys, "or"));
}

LessonPosition start_of_custom_lesson(std::string_view markdown, lab::Labs labs) {
  const LessonPosition start{read_custom_lesson(markdown, io::pack(markdown))};
  for (std::optional<LessonPosition> position = start; position; position = position->next()) {
    if (const auto checked = attempt([&] { check_links_at(*position, labs); }); !checked) {
      throw BadInput("In the lesson's step {}: {}", text::quote(position->current_step().title),
                     checked.error().what());
    }
  }
  return start;
}

LessonPosition read_lesson_position(const Settings& view) {
  const std::string& packed = view.text(view::lesson_text);
  if (packed.empty() && view.text(view::lesson).empty()) return {};
  LessonPosition position = packed.empty() ? start_of_built_in_lesson(view.text(view::lesson))
                                           : LessonPosition{read_custom_lesson(io::unpack(packed), packed)};
  position.step = view.integer(view::lesson_step) - 1;
  if (position.step >= std::ssize(position.lesson->steps)) {
    throw BadInput("lesson-step cannot be {}. This lesson has {} steps.", position.step + 1,
                   position.lesson->steps.size());
  }
  position.shows_answer = view.choice(view::lesson_answer) && position.current_step().answer;
  return position;
}

void write_lesson_position(const LessonPosition& position, Settings& view) {
  const bool is_built_in = position.lesson && position.lesson->packed.empty();
  view.set(view::lesson, is_built_in ? position.lesson->key : "");
  view.set(view::lesson_text, position.lesson ? position.lesson->packed : "");
  view.set(view::lesson_step, position.step + 1.0);
  view.set(view::lesson_answer, position.shows_answer);
}

experiment::Link link_shown_at(const LessonPosition& position, lab::Labs labs) {
  const lesson::Step& step = position.current_step();
  experiment::Link prompt = experiment::read_link(step.prompt.link, labs);
  if (!position.shows_answer) return prompt;
  if (experiment::is_whole_link(step.answer->link)) return experiment::read_link(step.answer->link, labs);
  // If the answer's link sets no training step, the run plays from the start.
  prompt.experiment.step.reset();
  return experiment::read_link(experiment::write_link(prompt.experiment), labs, step.answer->link);
}

}  // namespace lateral::session
