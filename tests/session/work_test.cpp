// A student's work: what keeps it, and what must not touch it.
#include "session/controls.hpp"
#include "session/device.hpp"

namespace lateral::session {
namespace {

using testing::LimitedStorage;
using testing::TestSession;

constexpr std::string_view question_link = "preset=masks-fig2&steps=200&note=Why&step=100";

TEST_CASE("Undo changes neither an answer nor the theme") {
  TestSession session(question_link);
  session.set("beta", "2");
  session.perform(action::WriteAnswer{"Because\nof this"});
  session.set("theme", "dark");
  session.perform(Command::undo);
  CHECK_FALSE(session.fields().contains("beta"));
  CHECK(session.shown_answer() == "Because\nof this");
  CHECK(session.preferences().colours == experiment::view::ColourScheme::dark);
}

TEST_CASE("preferences stay on the device, a link sets them for one visit, and a link holds them only if asked") {
  LimitedStorage device;
  Tab first(device, question_link);
  first->set("theme", "dark");
  CHECK_FALSE(first->link().contains("theme"));
  CHECK(first->link({.with_preferences = true}).contains("theme=dark"));

  Tab lecture(device, "preset=masks-fig2&step=0&theme=light&projector=on");
  lecture.reload();
  CHECK(lecture->preferences() == Preferences{.large_type = true});
  CHECK(Tab(device, question_link)->preferences() == Preferences{.colours = experiment::view::ColourScheme::dark});
}

TEST_CASE("a file, a preset and another lab leave the question, the answer and the hidden controls in place") {
  TestSession session(std::string(question_link) + "&controls=beta");
  session.perform(action::WriteAnswer{"Because"});
  open_photo(session);
  session.perform(action::OpenLab{all_labs()[1]});
  CHECK(session.shown_answer() == "Because");
  CHECK(session.state().assignment.controls == "beta");
  CHECK(TestSession(session.link()).state().assignment == session.state().assignment);
}

TEST_CASE("hidden controls stay hidden through a lesson, and so do their shortcuts") {
  TestSession session("lesson=pca&controls=none");
  session.perform(Command::lesson_next);
  session.perform(Command::lesson_next);
  for (const Command command : {Command::next_seed, Command::add_control_run, Command::pin_run}) {
    CHECK_FALSE(is_offered(session.state().assignment, command));
    CHECK(is_offered(Assignment(), command));
  }
}

TEST_CASE("controls that one step of a lesson hides come back at the next") {
  TestSession session(question_link);
  session.perform(
      action::OpenOwnLesson{"# T\n## [A](#preset=masks-fig2&controls=none&step=0)\n## [B](#preset=masks-fig2&step=0)"});
  CHECK(hides_all_controls(session.state().assignment));
  session.perform(Command::lesson_next);
  CHECK(session.state().assignment.controls.empty());
}

TEST_CASE("answers to two teachers' questions do not replace each other") {
  TestSession session(question_link);
  session.perform(action::WriteAnswer{"First"});
  REQUIRE(session.open("preset=masks-fig2&note=How&step=0", WithoutStep::play));
  CHECK(session.shown_answer().empty());
  session.perform(action::WriteAnswer{"Second"});
  REQUIRE(session.open(question_link, WithoutStep::play));
  CHECK(session.shown_answer() == "First");
}

TEST_CASE("a long question is kept, and an answer that is too long is refused without losing the last one") {
  TestSession session(question_link);
  session.set("note", text::replace_all(std::string(2400, 'x'), "x", "ж"));
  CHECK(session.state().assignment.question.size() == 4800);
  session.perform(action::WriteAnswer{"Short"});
  session.perform(action::WriteAnswer{std::string(max_answer_bytes + 1, 'x')});
  CHECK(session.notices().at(0).text == "An answer can be up to 20,000 bytes long.");
  CHECK(session.shown_answer() == "Short");
}

TEST_CASE("work without a name is shown on the next visit, but must be claimed before it is changed") {
  LimitedStorage device;
  Tab(device, question_link)->perform(action::WriteAnswer{"Mine"});

  Tab same_student(device, question_link);
  CHECK(same_student->shown_answer() == "Mine");
  CHECK(worksheet_for(*same_student)->is_read_only);
  same_student->perform(worksheet_for(*same_student)->status_buttons.at(0).action);
  same_student.reload();
  CHECK_FALSE(worksheet_for(*same_student)->is_read_only);

  Tab next_student(device, question_link);
  next_student->perform(worksheet_for(*next_student)->status_buttons.at(1).action);
  CHECK(next_student->shown_answer().empty());
  next_student->perform(action::WriteAnswer{"Theirs"});
  same_student.reload();
  CHECK(same_student->shown_answer() == "Mine");
}

TEST_CASE("work with a name is offered by that name, and removing it leaves nothing on the device") {
  LimitedStorage device;
  Tab ana(device, question_link);
  open_photo(*ana);
  ana->perform(action::WriteAnswer{"Mine"});
  ana->perform(action::SetStudentName{" Ana "});

  Tab later(device, question_link);
  CHECK(later->shown_answer().empty());
  const Worksheet::Button offer = worksheet_for(*later)->status_buttons.at(0);
  CHECK(offer.label == "Go on as Ana");
  CHECK(worksheet_for(*later)->is_read_only);
  later->perform(offer.action);
  CHECK(later->shown_answer() == "Mine");
  later->perform(action::RemoveWork{later->work_store().id()});
  CHECK(later->shown_answer().empty());
  CHECK(device.keys().empty());
}

TEST_CASE("a link that is opened in a named student's tab asks who is there, so the next student overwrites nothing") {
  LimitedStorage device;
  Tab tab(device, question_link);
  tab->perform(action::WriteAnswer{"Ana's"});
  tab->perform(action::SetStudentName{"Ana"});
  const std::string anas_id = tab->work_store().id();
  tab.reload();
  CHECK_FALSE(worksheet_for(*tab)->is_read_only);

  REQUIRE(tab->open(question_link, WithoutStep::play));
  CHECK(tab->shown_answer().empty());
  CHECK(worksheet_for(*tab)->is_read_only);
  tab->perform(worksheet_for(*tab)->status_buttons.at(1).action);
  CHECK_FALSE(worksheet_for(*tab)->is_read_only);
  tab->perform(action::WriteAnswer{"Ben's\nown"});
  tab->perform(action::ContinueWork{anas_id});
  CHECK(tab->shown_answer() == "Ana's");
  CHECK(describe(tab->work_store().others().at(0)) == "No name (“Ben's own”): 1 answer, just now");
}

TEST_CASE("once the solution is shown, the student is told what changing a prediction will do") {
  TestSession session("lesson=pca");
  session.perform(action::WriteAnswer{"Before"});
  CHECK_FALSE(worksheet_for(session)->status.contains("seen the solution"));
  session.perform(Command::lesson_next);
  CHECK(worksheet_for(session)->status.contains("seen the solution"));
}

TEST_CASE("two tabs of one student keep each other's answers") {
  LimitedStorage device;
  Tab first(device, "lesson=pca");
  first->perform(action::WriteAnswer{"One"});
  Tab second(device, "lesson=pca&lesson-step=2");
  second->perform(action::WriteAnswer{"Two"});
  first->perform(action::WriteAnswer{"One again"});
  second->perform(action::WriteAnswer{"Two again"});
  first->refresh_stored_work();
  for (Tab* tab : {&first, &second}) {
    const std::vector<Answer>& answers = (*tab)->work_store().current().answers;
    REQUIRE(answers.size() == 2);
    CHECK(answers[0].text == "One again");
    CHECK(answers[1].text == "Two again");
  }
}

TEST_CASE("where storage is forbidden or full, the student is told before typing, and can still hand in") {
  for (const std::size_t capacity : {0, 100}) {
    LimitedStorage device;
    device.capacity = capacity;
    Tab tab(device, question_link);
    CHECK(worksheet_for(*tab)->status == cannot_store_warning);
    tab->perform(action::WriteAnswer{"Mine"});
    tab->perform(action::SetStudentName{"Ana"});
    REQUIRE(tab->open(question_link, WithoutStep::play));
    tab->perform(Command::start_new_work);
    CHECK(tab->notices().at(0).text == doctest::Contains("would be lost"));
    CHECK(TestSession(hand_in_of(*tab)).received()->hand_in.work.answers.at(0).text == "Mine");
  }
}

}  // namespace
}  // namespace lateral::session
