#include "session/answers.hpp"

namespace lateral::session {

namespace {

/// Each answer is one line that starts with a label such as "pca 2: ", so answers to other steps and lessons are kept.
std::string answer_label(const LessonPosition& position) {
  return position.lesson ? text::format("{} {}: ", position.lesson->key, position.step + 1) : "question: ";
}

}  // namespace

std::string current_answer(const State& state) {
  const std::string label = answer_label(state.assignment.position);
  for (const std::string_view line : text::split(state.work.answers, '\n')) {
    if (line.starts_with(label)) return std::string(line.substr(label.size()));
  }
  return {};
}

void set_current_answer(State& state, std::string_view answer) {
  const std::string label = answer_label(state.assignment.position);
  std::vector<std::string> lines;
  for (const std::string_view line : text::split(state.work.answers, '\n')) {
    if (!line.starts_with(label)) lines.emplace_back(line);
  }
  if (!answer.empty()) lines.push_back(label + text::replace_all(answer, "\n", " "));
  std::string answers = text::join(lines, "\n");
  value_or_throw(validate(experiment::view::answers, answers));
  state.work.answers = std::move(answers);
}

}  // namespace lateral::session
