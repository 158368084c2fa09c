#include "session/worksheet.hpp"

#include <algorithm>

namespace lateral::session {

namespace {

Worksheet::Button button_for(Command command) {
  return {std::string(info_of(command).label), command};
}

Worksheet::Button next_button(const Session& session) {
  const LessonPosition& position = session.state().assignment.position;
  if (const auto next = position.next()) return {next->shows_answer ? "Show the answer" : "Next", Command::lesson_next};
  if (session.received()) return button_for(Command::list_received_answers);
  const auto lessons = lesson::built_in();
  const auto current = std::ranges::find(lessons, position.lesson->key, &lesson::Lesson::key);
  if (lessons.end() - current > 1) return {"Next lesson", action::OpenLesson{std::next(current)->key}};
  const bool has_answers = !session.work_store().current().for_hand_in().answers.empty();
  return {"Finish", has_answers ? Command::hand_in : Command::close_lesson};
}

Worksheet lesson_worksheet(const Session& session) {
  const LessonPosition& position = session.state().assignment.position;
  const lesson::Step& step = position.current_step();
  const bool asks = std::ranges::contains(step.prompt.blocks, lesson::Block::Kind::question, &lesson::Block::kind);
  const char* answer_label = step.answer ? "Your prediction" : "Your answer";
  return {.lesson_title = position.lesson->title,
          .title = step.title,
          .step = position.step + 1,
          .step_count = static_cast<int>(position.lesson->steps.size()),
          .prompt = step.prompt.blocks,
          .answer_label = asks ? answer_label : "",
          .solution = position.shows_answer ? step.answer->blocks : std::vector<lesson::Block>(),
          .can_go_back = position.previous().has_value(),
          .next = next_button(session)};
}

Worksheet question_worksheet(const Assignment& assignment) {
  Worksheet sheet{.title = assignment.title, .answer_label = assignment.question.empty() ? "" : "Your answer"};
  for (const std::string_view line : text::split(assignment.question, '\n')) {
    if (!text::trim(line).empty()) sheet.prompt.push_back({.spans = {{.text = std::string(line)}}});
  }
  return sheet;
}

void add_received_status(Worksheet& sheet, const ReceivedHandIn& received, const Answer* answer) {
  sheet.is_read_only = true;
  if (!sheet.answer_label.empty()) sheet.answer_label = answer != nullptr ? "The student’s answer" : "Not answered";
  sheet.status = text::trim(text::format("{}, read-only. {}", title_of(received.hand_in),
                                         answer != nullptr ? describe_solution_timing(*answer) : ""));
  if (answer != nullptr && !received.shows_students_run) {
    sheet.status += " The run on screen is not the one behind this answer.";
    sheet.status_is_warning = true;
    const auto index = static_cast<int>(answer - received.hand_in.work.answers.data());
    sheet.status_buttons = {{"Open its run", action::OpenReceivedRun{index}}};
  }
  sheet.status_buttons.push_back(button_for(Command::list_received_answers));
  sheet.status_buttons.push_back(button_for(Command::close_received_hand_in));
}

/// Nothing can be typed until the visitor has answered, so that nobody's work is overwritten or split in two.
void ask_who_is_visiting(Worksheet& sheet, const WorkStore& store) {
  sheet.is_read_only = true;
  if (const std::size_t count = store.current().for_hand_in().answers.size(); count > 0) {
    if (!sheet.student_answer.empty()) sheet.answer_label = "The answer from an earlier visit";
    sheet.status = text::format("This device has {} from an earlier visit. Did you write {}?",
                                describe_answer_count(count), count == 1 ? "it" : "them");
    sheet.status_buttons = {{"Yes, go on", action::ContinueWork{store.id()}}};
  } else if (!store.others().empty()) {
    const StoredWork& latest = store.others().front();
    sheet.status = text::format("Is this earlier work yours? {}.", describe(latest));
    sheet.status_buttons = {{latest.name.empty() ? "Yes, go on" : "Go on as " + text::shortened(latest.name, 24),
                             action::ContinueWork{latest.id}}};
  }
  sheet.status_buttons.push_back({"No, start afresh", Command::start_new_work});
  const bool has_more_work = store.others().size() > (store.id().empty() ? 1U : 0U);
  if (has_more_work) sheet.status_buttons.push_back({"Find mine", Command::list_stored_work});
}

void add_own_status(Worksheet& sheet, const WorkStore& store, const Answer* answer) {
  const Work& work = store.current();
  const bool has_answers = !work.for_hand_in().answers.empty();
  if (sheet.answer_label.empty() && (!has_answers || store.is_visitor_unknown())) return;

  if (store.is_visitor_unknown()) {
    ask_who_is_visiting(sheet, store);
    return;
  }
  if (has_answers) {
    sheet.status = work.name.empty() ? "Kept on this device. Hand in when you are done."
                                     : text::format("Answering as {}.", work.name);
    if (answer != nullptr && answer->solution_was_shown == false && store.has_seen_solution(answer->question.id())) {
      sheet.status += " If you change your prediction now, the hand-in will say that you had seen the solution.";
    }
    sheet.status_buttons = {button_for(Command::hand_in)};
    if (!work.name.empty()) sheet.status_buttons.push_back({"Not you?", Command::list_stored_work});
  } else if (!store.others().empty()) {
    sheet.status = "Earlier work is stored on this device.";
    sheet.status_buttons = {{"Find mine", Command::list_stored_work}};
  }
  if (store.cannot_store()) {
    sheet.status = cannot_store_warning;
    sheet.status_is_warning = true;
  }
}

}  // namespace

std::optional<Worksheet> worksheet_for(const Session& session) {
  const Assignment& assignment = session.state().assignment;
  const std::optional<Question> question = question_of(assignment);
  const std::optional<ReceivedHandIn>& received = session.received();
  if (!question && !received) return std::nullopt;

  Worksheet sheet = assignment.position.lesson ? lesson_worksheet(session) : question_worksheet(assignment);
  const Work& work = received ? received->hand_in.work : session.work_store().current();
  const Answer* const answer = question ? work.find(*question) : nullptr;
  if (answer != nullptr) sheet.student_answer = answer->text;
  if (received) {
    add_received_status(sheet, *received, answer);
  } else {
    add_own_status(sheet, session.work_store(), answer);
  }
  return sheet;
}

}  // namespace lateral::session
