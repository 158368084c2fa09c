// Uses the screen at random. The actions come from a seed, but their effects also depend on how far training has got.
#include <GLFW/glfw3.h>
#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "session/hand_in.hpp"
#include "support/session.hpp"
#include "ui/screen.hpp"

namespace lateral::ui {
namespace {

using figure::Point;

/// A window that is never shown. It exists only to provide an OpenGL context.
struct HiddenWindow final : Platform {
  HiddenWindow() {
    REQUIRE(glfwInit());
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(400, 400, "", nullptr, nullptr);
    REQUIRE(window != nullptr);
    glfwMakeContextCurrent(window);
  }
  ~HiddenWindow() override { glfwTerminate(); }

  [[nodiscard]] std::string public_address() const override { return {}; }
  void copy_to_clipboard(const std::string& text) override { clipboard = text; }
  const char* clipboard_text() override { return clipboard.c_str(); }
  void set_cursor(Cursor /*cursor*/) override {}
  bool open_text_box(const Control& /*field*/) override { return false; }

  std::string clipboard;
};

class RandomUser {
 public:
  RandomUser(Screen& screen, unsigned seed) : screen_(screen), random_(seed) {}

  void act() {
    const int roll = random_below(100);
    if (roll < 48) {
      click(pick_control());
    } else if (roll < 62) {
      drag();
    } else if (roll < 86) {
      press_key();
    } else if (roll < 92) {
      type();
    } else if (roll < 96) {
      scroll();
    } else if (roll < 99) {
      resize();
    } else {
      screen_.pointer_left();
    }
  }

  std::set<std::string> used_controls;  ///< The names of the controls that were aimed at.

 private:
  int random_below(std::size_t count) { return static_cast<int>(random_() % count); }
  float fraction() { return static_cast<float>(random_below(1000)) / 1000; }
  template <typename Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random_below(items.size())];
  }

  /// Returns a point in a visible control, of this role if one is given. The last controls are picked more often,
  /// because they belong to any open menu or dialog.
  Point pick_control(std::optional<Control::Role> role = {}) {
    std::vector<Control> controls = screen_.controls();
    std::erase_if(controls, [&](const Control& control) {
      return (role && control.role != role) || !figure::Rect::at({}, size_).contains(control.area.centre());
    });
    if (controls.empty()) return random_point();
    const std::size_t candidates = random_below(3) == 0 ? std::min<std::size_t>(8, controls.size()) : controls.size();
    const Control& control = controls[controls.size() - 1 - random_below(candidates)];
    used_controls.insert(control.name);
    return {control.area.left + fraction() * control.area.width(),
            control.area.top + fraction() * control.area.height()};
  }

  Point random_point() { return {(1.2F * fraction() - 0.1F) * size_.x, (1.2F * fraction() - 0.1F) * size_.y}; }

  void click(Point at) {
    screen_.move_pointer(at, random_below(4) == 0);
    screen_.set_pointer_down(true);
    screen_.set_pointer_down(false);
  }

  /// Drags the pointer. Sometimes a key, a resize or a cancelled touch interrupts the drag.
  void drag() {
    const bool is_touch = random_below(3) == 0;
    Point at =
        random_below(3) == 0 ? pick_control() : pick_control(one_of({Control::Role::slider, Control::Role::figure}));
    screen_.move_pointer(at, is_touch);
    screen_.set_pointer_down(true);
    for (int moves = 1 + random_below(2); moves > 0; --moves) {
      screen_.lay_out();
      at = random_below(6) == 0 ? random_point() : at + Point{120 * fraction() - 60, 120 * fraction() - 60};
      screen_.move_pointer(at, is_touch);
    }
    if (random_below(10) == 0) press_key();
    if (random_below(20) == 0) resize();
    if (random_below(20) == 0) screen_.cancel_touch();
    screen_.set_pointer_down(false);
  }

  void press_key() {
    const Key key{one_of({"Tab",       "Tab",        "Tab",     "Enter",     "Enter", " ",   "Escape",
                          "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home",  "End", "PageDown",
                          "Backspace", "]",          "]",       "]",         "[",     "a",   "c",
                          "e",         "h",          "n",       "p",         "r",     "v",   "z"}),
                  random_below(8) == 0, random_below(8) == 0};
    screen_.press_key(key);
  }

  void type() {
    click(pick_control(Control::Role::field));
    screen_.lay_out();
    for (const char32_t character :
         one_of<std::u32string_view>({U"0", U"1", U"3", U"12", U"0,05", U"-1", U"1e99", U"inf", U"20,000", U"x*sin(t",
                                      U"<b>&#%s", U"ζ 学 🙂", U""})) {
      screen_.type_character(character);
    }
    if (random_below(4) > 0) screen_.press_key({"Enter"});
  }

  void scroll() {
    screen_.move_pointer(random_point(), false);
    screen_.turn_wheel(1200 * fraction() - 500);
  }

  void resize() {
    const Point arbitrary_size{1 + 1500 * fraction(), 1 + 900 * fraction()};
    size_ =
        one_of<Point>({{1366, 768}, {1366, 768}, {1920, 1080}, {390, 844}, {844, 390}, {1024, 768}, arbitrary_size});
    screen_.resize(size_, one_of({1.0F, 1.0F, 1.5F, 2.0F}));
  }

  Screen& screen_;
  std::mt19937 random_;
  Point size_{1366, 768};
};

/// Whether the session's link reproduces its weights. If that would take too long, it first goes back to an early step.
bool link_verifies(testing::TestSession& session) {
  session.perform(session::Command::pause);
  for (const double limit = now() + 0.3; !session.player().reached_step() && now() < limit;) session.work(0.001);
  if (!session.player().reached_step() || session.player().step() > 5000) {
    session.perform(session::action::Seek{std::min<Step>(session.player().step(), 200)});
  }
  session.train_to_step();
  return experiment::run_link(experiment::read_link(session.link(), all_labs())).finish().verified == true;
}

/// A hand-in with answers to a teacher's question and to a lesson.
std::string example_hand_in() {
  testing::TestSession student("preset=masks-fig4&note=Why?&step=0");
  student.perform(session::action::WriteAnswer{"Because\nof this"});
  student.perform(session::action::OpenLesson{"pca"});
  student.perform(session::action::WriteAnswer{"Stripes"});
  student.perform(session::action::SetStudentName{"Ana"});
  return value_or_throw(write_hand_in(student.work_store().current()));
}

/// Chance seldom leaves answers in a dialog that lists them, so the user is taken there.
void open_dialog_with_answers(Screen& screen, session::Command dialog) {
  REQUIRE(screen.open_link("preset=masks-fig4&note=How?&step=0"));
  for (const char* answer : {"One student's answer", "The next student's answer"}) {
    screen.perform(session::Command::start_new_work);
    screen.perform(session::action::WriteAnswer{answer});
  }
  screen.perform(dialog);
}

TEST_CASE("10,000 random actions break nothing, and leave links that verify") {
  HiddenWindow window;
  testing::TestSession session("preset=masks-fig4&step=0");
  Screen screen(session, window);
  screen.start_graphics();
  RandomUser user(screen, doctest::getContextOptions()->rand_seed);

  std::vector<std::string> starts{"preset=masks-fig4&figures=probe_masks&note=Why?", "preset=experts-compare",
                                  "preset=experts-vq"};
  const std::string hand_in = example_hand_in();
  for (const lesson::Lesson& lesson : lesson::built_in()) starts.push_back("lesson=" + lesson.key);
  constexpr int rounds = 50;
  for (int round = 0; round < rounds; ++round) {
    REQUIRE(screen.open_link(starts[round % starts.size()]));
    for (int action = 0; action < 10'000 / rounds; ++action) {
      // A dialog is soon closed again, so the last actions of a round get one afresh, several times.
      if (action >= 160 && action % 10 == 0) {
        screen.close_dialog();
        screen.lay_out();
        if (round % 3 == 0) open_dialog_with_answers(screen, session::Command::hand_in);
        if (round % 3 == 1) open_dialog_with_answers(screen, session::Command::list_stored_work);
        if (round % 3 == 2) REQUIRE(screen.open_link(hand_in));
        screen.lay_out();
      }
      user.act();
      session.work(0.0005);
      screen.lay_out();
    }
    screen.draw();
    const bool verified = link_verifies(session);
    CHECK_MESSAGE(verified, session.link());
  }
  for (const std::string_view start :
       {"lesson-next", "field:answer", "slider:rate", "timeline", "figure:masks", "share", "field:name",
        "hand-in:", "choose-work:", "remove-work:", "open-run:"}) {
    const auto is_of_that_kind = [&](const std::string& name) { return name.starts_with(start); };
    CHECK_MESSAGE(std::ranges::any_of(user.used_controls, is_of_that_kind), std::string(start));
  }
  MESSAGE(user.used_controls.size(), " different controls were used");
}

}  // namespace
}  // namespace lateral::ui
