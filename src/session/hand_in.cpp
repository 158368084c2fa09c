#include "session/hand_in.hpp"

#include <algorithm>

#include "io/pack.hpp"
#include "session/json_formats.hpp"
#include "session/sharing.hpp"

namespace lateral::session {

namespace {

constexpr std::size_t max_answers = 2000;

Work unpack_work(const std::string& packed) {
  // Spaces come from mail programs that wrap long links.
  std::optional<Work> work = read_work_json(io::unpack(text::replace_all(packed, " ", "")));
  if (!work) throw BadInput("This hand-in is damaged. Ask for it again, as a file.");
  if (work->answers.size() > max_answers)
    throw BadInput("This hand-in has more than 2,000 answers, which is the limit.");
  const auto is_too_long = [](const Answer& answer) { return answer.text.size() > max_answer_bytes; };
  if (work->name.size() > max_name_bytes || std::ranges::any_of(work->answers, is_too_long)) {
    throw BadInput("This hand-in has a name or an answer that is longer than Lateral allows.");
  }
  return *std::move(work);
}

/// The question that a line of `answers=` is for. Its label is "question", or a lesson's key and step: "pca 2".
std::optional<Question> question_labelled(std::string_view label, const Assignment& assignment) {
  if (label == "question") {
    return question_of({assignment.title, assignment.question})
        .value_or(Question{.assignment_id = "question", .assignment_title = "Question"});
  }
  const std::vector<std::string_view> words = text::split(label, ' ');
  const double step = words.size() == 2 ? text::to_number(words[1]).value_or(0) : 0;
  if (step < 1 || step > 100) return std::nullopt;

  const std::string key(words[0]);
  const auto& open_lesson = assignment.position.lesson;
  LessonPosition position = open_lesson && open_lesson->key == key
                                ? LessonPosition{open_lesson}
                                : attempt([&] { return start_of_built_in_lesson(key); }).value_or(LessonPosition());
  position.step = static_cast<int>(step) - 1;
  if (position.lesson && position.step < std::ssize(position.lesson->steps)) return question_of({.position = position});
  return Question{
      .assignment_id = key, .step = position.step + 1, .assignment_title = "A lesson that is not in this link"};
}

Work work_in_answers_link(const experiment::Link& link) {
  const State state = split_state(link.experiment);
  Work work;
  const std::string run = work.long_values.compact(experiment::write_link(join_state(state), link.expected_state));
  for (const std::string_view line : text::split(link.answers, '\n')) {
    if (text::trim(line).empty()) continue;
    const std::size_t colon = line.find(": ");
    const auto question =
        colon == std::string_view::npos ? std::nullopt : question_labelled(line.substr(0, colon), state.assignment);
    work.answers.push_back(
        {.question = question.value_or(Question{.assignment_id = "other", .assignment_title = "Other text"}),
         .text = std::string(question ? line.substr(colon + 2) : line),
         .run = run,
         .run_holds_data = holds_data(state.experiment)});
  }
  // A link with `answers=` lists the answers in the order in which they were last changed.
  std::ranges::stable_sort(work.answers, {}, [](const Answer& answer) {
    return std::pair(answer.question.assignment_id, answer.question.step);
  });
  return work;
}

}  // namespace

Expected<std::string> write_hand_in(const Work& work) {
  if (work.answers.empty()) return refuse("There are no answers to hand in.");
  if (work.name.empty()) return refuse("Type your name first.");
  const auto link = attempt([&] {
    return text::format("v={}&{}={}", experiment::format_version, experiment::hand_in_key, io::pack(write_json(work)));
  });
  if (!link || link->size() >= experiment::max_link_bytes || work.answers.size() > max_answers) {
    return refuse("This is too much for one hand-in, which holds up to 16 MB and 2,000 answers. Leave some of it out.");
  }
  return link;
}

std::string hand_in_file_name(const Work& work) {
  return safe_file_stem("hand-in " + work.name) + ".lateral";
}

std::optional<HandIn> read_hand_in(std::string_view link, lab::Labs labs) {
  const std::string fragment = experiment::fragment_of(link);
  std::vector<experiment::Field> fields = experiment::split_fields(fragment);
  if (std::ranges::contains(fields, experiment::hand_in_key, &experiment::Field::key)) {
    experiment::take_version(fields);
    if (fields.size() > 1)
      throw BadInput("A hand-in's link has no keys but v and hand-in. Two links may have been joined.");
    return HandIn{unpack_work(fields.front().value), fragment};
  }
  if (text::trim(experiment::take_answers(fields)).empty()) return std::nullopt;
  return HandIn{work_in_answers_link(read_link_or_lesson(link, labs)), fragment, true};
}

std::string title_of(const HandIn& hand_in) {
  return text::format("{}’s hand-in", hand_in.work.name.empty() ? "A student" : hand_in.work.name);
}

std::string heading_of(const Question& question) {
  if (question.step == 0) return "";
  return text::format("Step {}{}{}", question.step, question.step_title.empty() ? "" : ": ", question.step_title);
}

std::string_view describe_solution_timing(const Answer& answer) {
  if (!answer.solution_was_shown) return "";
  return *answer.solution_was_shown ? "Written or changed after the solution was shown."
                                    : "Written before the solution was shown.";
}

}  // namespace lateral::session
