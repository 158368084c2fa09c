#include "lesson/lesson.hpp"

#include "base/error.hpp"
#include "lesson/markdown.hpp"

namespace lateral::lesson {

namespace {

constexpr std::size_t max_steps = 100;

std::string first_link(const Block& block) {
  for (const Span& span : block.spans) {
    if (!span.edit.empty()) return span.edit;
  }
  return {};
}

void begin_step(Lesson& lesson, const Block& heading) {
  if (lesson.steps.size() == max_steps) throw BadInput("A lesson may have up to 100 steps.");
  const Step& step = lesson.steps.emplace_back(Step{plain_text(heading), {first_link(heading)}});
  if (step.prompt.link.empty()) {
    throw BadInput("The step {} has no link. Write its heading as ## [Title](#preset=…).", text::quote(step.title));
  }
}

void add_to_step(Step& step, MarkdownBlock entry) {
  if (entry.level == 3 && !step.answer) {
    step.answer = Part{first_link(entry.block)};
  } else {
    (step.answer ? *step.answer : step.prompt).blocks.push_back(std::move(entry.block));
  }
}

}  // namespace

std::string plain_text(const Block& block) {
  std::string words;
  for (const Span& span : block.spans) words += span.text;
  return words;
}

Lesson read_lesson(std::string_view markdown) {
  if (markdown.size() > max_lesson_bytes)
    throw BadInput("This lesson is longer than 200,000 bytes, which is the limit.");
  if (!text::is_utf8_without_nul(markdown)) {
    throw BadInput("This lesson is not UTF-8 text. Save it again with that encoding.");
  }

  Lesson lesson;
  for (MarkdownBlock& entry : read_markdown(text::without_byte_order_mark(markdown))) {
    if (entry.level == 2) {
      begin_step(lesson, entry.block);
    } else if (!lesson.steps.empty()) {
      add_to_step(lesson.steps.back(), std::move(entry));
    } else if (entry.level == 1 && lesson.title.empty()) {
      lesson.title = plain_text(entry.block);
    } else {
      lesson.summary += (lesson.summary.empty() ? "" : " ") + plain_text(entry.block);
    }
  }
  if (lesson.title.empty()) throw BadInput("This lesson has no title. Begin it with a line such as: # My lesson");
  if (lesson.steps.empty())
    throw BadInput("This lesson has no steps. Begin each with a line such as: ## [A step](#preset=masks-fig4)");
  return lesson;
}

std::span<const Lesson> built_in() {
  static const std::vector<Lesson> lessons = [] {
    std::vector<Lesson> parsed;
    const auto add = [&](const char* key, std::initializer_list<unsigned char> bytes) {
      parsed.push_back(read_lesson(std::string(bytes.begin(), bytes.end())));
      parsed.back().key = key;
    };
#include "lessons.inc"
    return parsed;
  }();
  return lessons;
}

}  // namespace lateral::lesson
