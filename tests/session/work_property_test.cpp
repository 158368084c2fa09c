// A seeded mix of everything that a student can do. No answer may be lost, and none may leak.
#include "experiment/link_file.hpp"
#include "figure/svg.hpp"
#include "io/pack.hpp"
#include "session/device.hpp"
#include "session/exports.hpp"
#include "session/sharing.hpp"

namespace lateral::session {
namespace {

/// It is in every answer and name. Percent-encoding leaves it as it is.
constexpr std::string_view secret = "SECRET";

constexpr std::array class_links{"lesson=pca", "lesson=divide&lesson-step=2", "preset=masks-fig2&note=Why&step=5",
                                 "preset=experts-fig4&note=How&title=Week2&step=0", "preset=masks-fig3&step=0"};

std::string classmates_hand_in() {
  testing::TestSession classmate("lesson=pca");
  classmate.perform(action::WriteAnswer{text::format("Classmate's {}", secret)});
  classmate.perform(action::SetStudentName{text::format("Ben {}", secret)});
  return hand_in_of(classmate);
}

/// Whether the secret is in a link, as text or inside a packed value.
bool reveals_secret(std::string_view link) {
  return std::ranges::any_of(experiment::split_fields(link), [](const experiment::Field& field) {
    return attempt([&] { return io::unpack(field.value); }).value_or(field.value).contains(secret);
  });
}

class RandomStudent {
 public:
  explicit RandomStudent(int seed) : random_(7, numerics::Stream::setup, seed) {}

  void act() {
    switch (random_.integer_below(14)) {
      case 0:
      case 1:
      case 2: type_answer(); break;
      case 3: tab_->perform(Command::next_seed); break;
      case 4: tab_->perform(testing::pick(random_, std::array{Command::undo, Command::undo, Command::redo})); break;
      case 5:
        tab_->perform(testing::pick(random_, std::array{Command::lesson_next, Command::lesson_next,
                                                        Command::lesson_back, Command::close_lesson}));
        break;
      case 6: tab_->perform(action::OpenLab{testing::pick(random_, all_labs())}); break;
      case 7: open_photo(*tab_); break;
      case 8: tab_.reload(); break;
      case 9: go_back(); break;
      case 10: REQUIRE(tab_->open(testing::pick(random_, class_links), WithoutStep::play)); break;
      case 11: read_classmates_work(); break;
      case 12: tab_->perform(action::OpenOwnLesson{"# Own\n## [A](#preset=masks-fig2&step=0)\n> Why?"}); break;
      default: tab_->perform(action::SetStudentName{text::format("Ana {}", secret)}); break;
    }
    say_who_is_visiting();
    tab_->perform(action::Seek{random_.integer_below(4)});
    browser_history_.push_back(tab_->history_entry());
  }

  void check_nothing_is_lost() {
    std::map<std::string, std::string> kept;
    for (const Answer& answer : tab_->work_store().current().answers) kept[answer.question.id()] = answer.text;
    REQUIRE(kept == typed_);
  }

  void check_links_reveal_nothing() {
    for (const std::string& link : {tab_->link(), tab_->link({true, true}), tab_->history_entry()})
      REQUIRE_FALSE(reveals_secret(link));
    REQUIRE_FALSE(tab_->address().contains(secret));
    REQUIRE_FALSE(saved_page(std::string(experiment::page_slot) + "</script>", tab_->link()).contains(secret));
  }

  void check_exports_reveal_nothing() {
    tab_->finish_all_work();
    for (const Export& file : exports_of(*tab_))
      REQUIRE_FALSE((export_name(*tab_, file.key) + file.bytes()).contains(secret));
    const figure::Figure& figure = *tab_->scheduler().figure_cards().front().figure;
    REQUIRE_FALSE(figure::to_svg(figure, {.link = tab_->link()}).contains(secret));
  }

  /// Returns how many answers were handed in.
  std::size_t check_hand_in_is_whole() {
    if (typed_.empty()) return 0;
    tab_->perform(action::SetStudentName{"Ana"});
    const std::string link = hand_in_of(*tab_);
    REQUIRE(reveals_secret(link));
    testing::TestSession teacher(link);
    for (int index = 0; const auto& [question_id, words] : typed_) {
      CAPTURE(question_id);
      teacher.perform(action::OpenReceivedRun{index++});
      CHECK(teacher.notices().empty());
      CHECK(teacher.shown_answer() == words);
    }
    return typed_.size();
  }

 private:
  void say_who_is_visiting() {
    const WorkStore& store = tab_->work_store();
    if (store.is_visitor_unknown()) tab_->perform(action::ContinueWork{store.others().at(0).id});
  }

  void type_answer() {
    const std::optional<Question> question = question_of(tab_->state().assignment);
    const std::string words = text::format("{} {}", secret, random_.integer_below(1'000'000));
    if (question && !tab_->received()) typed_[question->id()] = words;
    tab_->perform(action::WriteAnswer{words});
  }

  /// An entry whose photo has left the undo history is refused, which must lose nothing either.
  void go_back() {
    if (!browser_history_.empty()) std::ignore = tab_->return_to(testing::pick(random_, browser_history_));
  }

  void read_classmates_work() {
    const std::string answers_link =
        text::format("preset=masks-fig2&note=Why&step=0&answers=question:%20Old%20{}", secret);
    REQUIRE(tab_->open(random_.integer_below(2) == 0 ? hand_in_ : answers_link, WithoutStep::play));
    tab_->perform(action::OpenReceivedRun{0});
    if (random_.integer_below(2) == 0) tab_->perform(Command::close_received_hand_in);
  }

  numerics::Random random_;
  MemoryStorage device_;
  Tab tab_{device_, class_links[0]};
  std::string hand_in_ = classmates_hand_in();
  std::vector<std::string> browser_history_;
  std::map<std::string, std::string> typed_;  ///< The last text that was typed for each question.
};

TEST_CASE("whatever a student does, no answer is lost, and only a hand-in holds an answer or a name") {
  std::size_t answers_handed_in = 0;
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    RandomStudent student(seed);
    for (int turn = 1; turn <= 80; ++turn) {
      student.act();
      student.check_nothing_is_lost();
      student.check_links_reveal_nothing();
    }
    student.check_exports_reveal_nothing();
    answers_handed_in += student.check_hand_in_is_whole();
  }
  CHECK(answers_handed_in > 20);
}

}  // namespace
}  // namespace lateral::session
