#include "base/error.hpp"
#include "support/session.hpp"

using namespace lateral;
using namespace lateral::lesson;
using doctest::Contains;

namespace {

const std::string sample = R"(# My <b>lesson</b>

One line,
and another.

## [First](https://example.org/#v=1&preset=masks-fig2&steps=100&step=0)

Some **bold** <script>alert(1)</script> &amp; [a phrase](#beta=2&amp;units=4), [elsewhere](javascript:alert(1)).

    e = x − Wc

- one
- two

> What will happen?

### [Answer](#units=2&step=100)

It is [small](# "error < 1").

## [Second](#preset=experts-fig4&step=0)
)";

}  // namespace

TEST_CASE("a lesson is read into steps, and its markup stays text") {
  const Lesson lesson = read_lesson(sample);
  CHECK(lesson.title == "My <b>lesson</b>");
  CHECK(lesson.summary == "One line, and another.");
  REQUIRE(lesson.steps.size() == 2);
  const lesson::Step& step = lesson.steps[0];
  CHECK(step.prompt.link == "v=1&preset=masks-fig2&steps=100&step=0");

  const std::vector<Block>& blocks = step.prompt.blocks;
  REQUIRE(blocks.size() == 5);
  CHECK(blocks[0].spans[1].strong);
  CHECK(blocks[0].spans[2].text == " <script>alert(1)</script> & ");
  CHECK(blocks[0].spans[3].edit == "beta=2&units=4");
  CHECK(blocks[0].spans[4].text == ", elsewhere (javascript:alert(1)).");
  CHECK(blocks[0].spans[4].edit.empty());
  CHECK(blocks[1].kind == Block::Kind::equation);
  CHECK(blocks[1].spans[0].text == "e = x − Wc");
  CHECK(blocks[3].kind == Block::Kind::bullet);
  CHECK(blocks[4].kind == Block::Kind::question);
  CHECK(step.answer->blocks[0].spans[1].fact == "error < 1");
}

TEST_CASE("a lesson saved on Windows reads the same") {
  const Lesson lesson = read_lesson("\uFEFF" + text::replace_all(sample, "\n", "\r\n"));
  CHECK(lesson.title == "My <b>lesson</b>");
  CHECK(lesson.steps[0].prompt.blocks[1].spans[0].text == "e = x − Wc");
}

TEST_CASE("a lesson that lacks something says what") {
  CHECK_THROWS_WITH_AS(read_lesson("Words."), Contains("no title"), BadInput);
  CHECK_THROWS_WITH_AS(read_lesson("# Title"), Contains("no steps"), BadInput);
  CHECK_THROWS_WITH_AS(read_lesson("# Title\n## Bare"), Contains("\"Bare\" has no link"), BadInput);
  CHECK_THROWS_WITH_AS(read_lesson("# Caf\xE9"), Contains("UTF-8"), BadInput);
  CHECK_THROWS_WITH_AS(read_lesson(std::string(max_lesson_bytes + 1, '#')), Contains("limit"), BadInput);
}

TEST_CASE("a teacher's lesson travels in the link, with its position but without the student's answers") {
  testing::TestSession student("preset=masks-fig2&step=0");
  student.perform(session::action::OpenOwnLesson{text::replace_all(sample, "beta=2", "bta=2")});
  CHECK(student.notices().at(0).text.starts_with("In the lesson's step \"First\": \"bta\""));
  CHECK(student.state().assignment.position.lesson == nullptr);

  student.perform(session::action::OpenOwnLesson{sample});
  student.perform(session::action::WriteAnswer{"Blobs"});
  student.set("beta", "5");
  student.perform(session::Command::lesson_next);
  CHECK(student.fields().starts_with("preset=masks-fig2&steps=100&units=2&"));
  CHECK(student.player().step() == 100);
  student.perform(session::Command::lesson_next);
  CHECK(student.experiment().lab->key == "experts");
  CHECK(student.shown_answer().empty());

  testing::TestSession classmate(student.link());
  CHECK(classmate.state().assignment.position.current_step().title == "Second");
  classmate.perform(session::Command::lesson_back);
  CHECK(classmate.state().assignment.position.shows_answer);
  CHECK(classmate.shown_answer().empty());

  student.perform(session::action::OpenLesson{"tour"});
  CHECK(student.shown_answer().empty());
  student.perform(session::Command::close_lesson);
  student.perform(session::action::OpenOwnLesson{sample});
  CHECK(student.shown_answer() == "Blobs");
}

TEST_CASE("a lesson's key alone is a link") {
  const testing::TestSession session("#lesson=tour");
  CHECK(session.state().assignment.position.lesson->key == "tour");
  CHECK(testing::TestSession("#lesson=pca&theme=dark").preferences().colours == experiment::view::ColourScheme::dark);
  CHECK_THROWS_WITH_AS(testing::TestSession("#lesson=nope"), Contains("It must be tour"), BadInput);
}
