#include "io/pack.hpp"
#include "session/device.hpp"

namespace lateral::session {
namespace {

using doctest::Contains;
using testing::TestSession;

TEST_CASE("a hand-in holds every answer, with the run that was on screen and whether the solution had been shown") {
  TestSession student("lesson=pca");
  student.perform(action::Seek{50});
  student.train_to_step();
  const std::string first_run = student.link();
  student.perform(action::WriteAnswer{"Before"});
  student.perform(Command::lesson_next);
  student.perform(Command::lesson_next);
  student.perform(Command::lesson_next);
  student.perform(Command::lesson_back);
  student.perform(action::WriteAnswer{"After"});
  CHECK_FALSE(write_hand_in(student.work_store().current()));
  student.perform(action::SetStudentName{"Ана <b>"});

  TestSession teacher("lesson=pca");
  teacher.perform(action::WriteAnswer{"The teacher's own"});
  REQUIRE(teacher.open("https://example.org/#" + hand_in_of(student), WithoutStep::play));
  const Work& work = teacher.received()->hand_in.work;
  CHECK(work.name == "Ана <b>");
  CHECK(hand_in_file_name(work) == "hand-in-Ана-b.lateral");
  REQUIRE(work.answers.size() == 2);
  CHECK(work.answers[0].solution_was_shown == false);
  CHECK(work.answers[1].solution_was_shown == true);
  CHECK_FALSE(work.answers[1].question.text.empty());

  teacher.perform(action::OpenReceivedRun{0});
  teacher.train_to_step();
  CHECK(teacher.verification() == Verification::verified);
  CHECK(teacher.link() == first_run);
  CHECK(teacher.shown_answer() == "Before");
  teacher.perform(action::WriteAnswer{"Changed"});
  CHECK(teacher.shown_answer() == "Before");

  teacher.perform(Command::lesson_next);
  teacher.perform(Command::close_received_hand_in);
  teacher.perform(action::OpenLesson{"pca"});
  CHECK(teacher.shown_answer() == "The teacher's own");
  CHECK_FALSE(teacher.work_store().has_seen_solution("pca.1"));
}

TEST_CASE("an answer that is shown beside a run other than its own says so, and offers its own") {
  const auto hand_in_with_units = [](std::string_view units) {
    TestSession student("preset=masks-fig2&step=0&note=Why");
    student.set("units", units);
    student.perform(action::WriteAnswer{"Because"});
    student.perform(action::SetStudentName{"A student"});
    return hand_in_of(student);
  };
  TestSession teacher(hand_in_with_units("9"));
  const auto is_warned = [&] { return worksheet_for(teacher)->status.contains("not the one behind this answer"); };
  teacher.perform(action::OpenReceivedRun{0});
  CHECK_FALSE(is_warned());

  REQUIRE(teacher.open(hand_in_with_units("5"), WithoutStep::play));
  CHECK(is_warned());
  teacher.perform(worksheet_for(teacher)->status_buttons.at(0).action);
  CHECK(teacher.link().contains("units=5"));
  CHECK_FALSE(is_warned());
  teacher.perform(Command::undo);
  CHECK(is_warned());
  teacher.perform(Command::redo);
  teacher.perform(Command::next_seed);
  CHECK(is_warned());
}

TEST_CASE("Finish leads to Hand in, and keeps a teacher's own lesson open") {
  TestSession student("preset=masks-fig2&step=0");
  student.perform(action::OpenOwnLesson{"# Mine\n## [A](#preset=masks-fig2&step=0)\n> Why?"});
  student.perform(action::WriteAnswer{"Because"});
  CHECK(worksheet_for(student)->next == Worksheet::Button{"Finish", Command::hand_in});
  student.perform(Command::hand_in);
  CHECK(student.state().assignment.position.lesson->title == "Mine");
}

TEST_CASE("a photo that is behind several answers is in the hand-in once, and only if they are included") {
  TestSession student("lesson=pca");
  for (int step = 0; step < 2; ++step) {
    open_photo(student);
    student.perform(action::WriteAnswer{"With my photo"});
    student.perform(Command::lesson_next);
    student.perform(Command::lesson_next);
  }
  const Work& work = student.work_store().current();
  CHECK(work.answers.at(1).run_holds_data);
  CHECK(work.for_hand_in().long_values.by_id().size() == 1);
  CHECK(work.for_hand_in(std::vector<std::string>{"pca"}).long_values.by_id().empty());
}

TEST_CASE("a released link with answers opens as a hand-in, whole, and its answers go no further") {
  const std::string answers =
      "pca 2: Second\nquestion: To the question\npca 1: First: really\nown-0000abcd 3: Elsewhere\nNo label";
  const std::string run = testing::run("preset=masks-fig2&steps=100&note=Why&lesson=pca&lesson-step=2").link;
  MemoryStorage device;
  Tab teacher(device, run + "&" + experiment::write_field("answers", answers));
  teacher.reload();
  teacher->train_to_step();
  CHECK(teacher->verification() == Verification::verified);
  CHECK(teacher->shown_answer() == "Second");

  std::vector<std::string> shown;
  for (const Answer& answer : teacher->received()->hand_in.work.answers) {
    shown.push_back(text::format("{} {}", answer.question.step, answer.text));
  }
  CHECK(shown ==
        std::vector<std::string>{"0 No label", "3 Elsewhere", "1 First: really", "2 Second", "0 To the question"});
  CHECK('#' + teacher->link() == run);
  CHECK(teacher->report().finish().link == run);
  CHECK(testing::run(run + "&answers=x").link == run);
  CHECK(device.keys().empty());
}

TEST_CASE("a damaged hand-in is refused, and the one that is being read stays open") {
  TestSession student("preset=masks-fig2&step=0&note=Why");
  student.perform(action::WriteAnswer{"Because"});
  student.perform(action::SetStudentName{"Ana"});
  const std::string link = hand_in_of(student);
  TestSession teacher(link.substr(0, 40) + "\r\n " + link.substr(40));
  for (const std::string& bad : {link.substr(0, link.size() - 9), "hand-in=" + io::pack("{\"name\": 1}"),
                                 "v=2&" + link.substr(4), link + "&preset=masks-fig2", std::string("preset=none")}) {
    CHECK_FALSE(teacher.open(bad, WithoutStep::play));
    CHECK(teacher.received()->hand_in.work.name == "Ana");
  }
  CHECK_THROWS_WITH(testing::read(link), Contains("This is a hand-in"));
}

}  // namespace
}  // namespace lateral::session
