#include "session/work.hpp"

#include <algorithm>
#include <tuple>

namespace lateral::session {

namespace {

/// The text of a step's quotations, which are how a lesson asks a question.
std::string asked_in(const lesson::Step& step) {
  std::vector<std::string> lines;
  for (const lesson::Block& block : step.prompt.blocks) {
    if (block.kind == lesson::Block::Kind::question) lines.push_back(lesson::plain_text(block));
  }
  return text::join(lines, "\n");
}

auto sort_key(const Question& question) {
  return std::tie(question.assignment_id, question.step);
}

}  // namespace

std::optional<Question> question_of(const Assignment& assignment) {
  if (const LessonPosition& position = assignment.position; position.lesson) {
    const lesson::Step& step = position.current_step();
    return Question{position.lesson->key, position.step + 1, position.lesson->title, step.title, asked_in(step)};
  }
  if (assignment.question.empty()) return std::nullopt;
  // A teacher may ask the same question every week under a new title, so the title is part of the id.
  Hash hash;
  hash.add(assignment.title);
  hash.add(assignment.question);
  return Question{.assignment_id = text::format("question-{:08x}", hash.value()),
                  .assignment_title = assignment.title.empty() ? "Question" : assignment.title,
                  .text = assignment.question};
}

const Answer* Work::find(const Question& question) const {
  const auto found = std::ranges::find_if(
      answers, [&](const Answer& answer) { return sort_key(answer.question) == sort_key(question); });
  return found == answers.end() ? nullptr : &*found;
}

void Work::put(Answer answer) {
  std::erase_if(answers, [&](const Answer& old) { return sort_key(old.question) == sort_key(answer.question); });
  const auto later = std::ranges::find_if(
      answers, [&](const Answer& other) { return sort_key(other.question) > sort_key(answer.question); });
  answers.insert(later, std::move(answer));
}

Work Work::for_hand_in(std::span<const std::string> left_out_assignments) const {
  Work result{.name = name};
  std::vector<std::string> runs;
  for (const Answer& answer : answers) {
    if (answer.text.empty() || std::ranges::contains(left_out_assignments, answer.question.assignment_id)) continue;
    result.answers.push_back(answer);
    runs.push_back(answer.run);
  }
  result.long_values = long_values.used_by(runs);
  return result;
}

std::string describe_answer_count(std::size_t count) {
  return text::format("{} answer{}", count, count == 1 ? "" : "s");
}

}  // namespace lateral::session
