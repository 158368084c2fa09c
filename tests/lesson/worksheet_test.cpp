#include "session/worksheet.hpp"

#include <doctest/doctest.h>

#include "support/session.hpp"

namespace lateral::session {

TEST_CASE("the Next button leads through every lesson, and shows each answer only after its question") {
  testing::TestSession session("lesson=" + lesson::built_in().front().key);
  std::vector<std::string> titles;
  while (const auto sheet = worksheet_for(session)) {
    if (!sheet->can_go_back) titles.push_back(sheet->lesson_title);
    CHECK(sheet->solution.empty() != session.state().assignment.position.shows_answer);
    if (sheet->next.label == "Show the answer") CHECK(sheet->answer_label == "Your prediction");
    session.perform(sheet->next.action);
    REQUIRE(session.notices().empty());
  }
  CHECK(std::ranges::equal(titles, lesson::built_in(), {}, {}, &lesson::Lesson::title));
}

TEST_CASE("a teacher's question has a box, and typing in it leaves nothing to undo") {
  testing::TestSession session("preset=masks-fig4&step=0&note=Why%3F%0A%0A**How**%3F");
  session.perform(action::WriteAnswer{"Because"});
  const auto sheet = worksheet_for(session);
  REQUIRE(sheet);
  REQUIRE(sheet->prompt.size() == 2);
  CHECK(sheet->prompt[1].spans.front().text == "**How**?");
  CHECK(sheet->student_answer == "Because");
  CHECK_FALSE(session.history().can_undo());
}

}  // namespace lateral::session
