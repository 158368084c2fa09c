// Uses the screen at random. The actions are seeded, but what they meet depends on how far the work has got.
#include <GLFW/glfw3.h>
#include <doctest/doctest.h>

#include <random>
#include <set>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "support/session.hpp"
#include "ui/screen.hpp"

namespace lateral::ui {
namespace {

using figure::Point;

/// A window that is never shown, for its OpenGL context.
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

  [[nodiscard]] std::string site() const override { return {}; }
  void copy(const std::string& text) override { clipboard = text; }
  const char* pasted() override { return clipboard.c_str(); }
  void show_cursor(Cursor /*cursor*/) override {}
  bool enter_text(const Control& /*field*/) override { return false; }

  std::string clipboard;
};

class RandomUser {
 public:
  RandomUser(Screen& screen, unsigned seed) : screen_(screen), dice_(seed) {}

  void act() {
    const int roll = below(100);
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
      screen_.leave();
    }
  }

  std::set<std::string> used;  ///< The names of the controls that were aimed at.

 private:
  int below(std::size_t count) { return static_cast<int>(dice_() % count); }
  float share() { return static_cast<float>(below(1000)) / 1000; }
  template <typename Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

  /// A point in a control in sight, of some role if there is one. Menus and dialogs come last, and are preferred.
  Point pick_control(std::optional<Control::Role> role = {}) {
    std::vector<Control> controls = screen_.controls();
    std::erase_if(controls, [&](const Control& control) {
      return (role && control.role != role) || !figure::Rect::at({}, size_).holds(control.area.centre());
    });
    if (controls.empty()) return anywhere();
    const std::size_t reach = below(3) == 0 ? std::min<std::size_t>(8, controls.size()) : controls.size();
    const Control& control = controls[controls.size() - 1 - below(reach)];
    used.insert(control.name);
    return {control.area.left + share() * control.area.width(), control.area.top + share() * control.area.height()};
  }

  Point anywhere() { return {(1.2F * share() - 0.1F) * size_.x, (1.2F * share() - 0.1F) * size_.y}; }

  void click(Point at) {
    screen_.point(at, below(4) == 0);
    screen_.press(true);
    screen_.press(false);
  }

  /// Now and then something else happens while the pointer is down.
  void drag() {
    const bool finger = below(3) == 0;
    Point at = below(3) == 0 ? pick_control() : pick_control(one_of({Control::Role::slider, Control::Role::figure}));
    screen_.point(at, finger);
    screen_.press(true);
    for (int moves = 1 + below(2); moves > 0; --moves) {
      screen_.lay_out();
      at = below(6) == 0 ? anywhere() : at + Point{120 * share() - 60, 120 * share() - 60};
      screen_.point(at, finger);
    }
    if (below(10) == 0) press_key();
    if (below(20) == 0) resize();
    if (below(20) == 0) screen_.abandon_touch();
    screen_.press(false);
  }

  void press_key() {
    const Key key{one_of({"Tab",       "Tab",        "Tab",     "Enter",     "Enter", " ",   "Escape",
                          "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home",  "End", "PageDown",
                          "Backspace", "]",          "]",       "]",         "[",     "a",   "c",
                          "e",         "h",          "n",       "p",         "r",     "v",   "z"}),
                  below(8) == 0, below(8) == 0};
    screen_.key(key);
  }

  void type() {
    click(pick_control(Control::Role::field));
    screen_.lay_out();
    for (const char32_t letter : one_of<std::u32string_view>({U"0", U"1", U"3", U"12", U"0,05", U"-1", U"1e99", U"inf",
                                                              U"20,000", U"x*sin(t", U"<b>&#%s", U"ζ 学 🙂", U""})) {
      screen_.type(letter);
    }
    if (below(4) > 0) screen_.key({"Enter"});
  }

  void scroll() {
    screen_.point(anywhere(), false);
    screen_.wheel(1200 * share() - 500);
  }

  void resize() {
    const Point odd{1 + 1500 * share(), 1 + 900 * share()};
    size_ = one_of<Point>({{1366, 768}, {1366, 768}, {1920, 1080}, {390, 844}, {844, 390}, {1024, 768}, odd});
    screen_.resize(size_, one_of({1.0F, 1.0F, 1.5F, 2.0F}));
  }

  Screen& screen_;
  std::mt19937 dice_;
  Point size_{1366, 768};
};

/// Whether the session's link brings back its weights. A run that has been made too long is cut short first.
bool link_verifies(testing::TestSession& session) {
  session.perform(session::Command::pause);
  for (const double limit = now() + 0.3; !session.player().reached_step() && now() < limit;) session.work(0.001);
  if (!session.player().reached_step() || session.player().step() > 5000) {
    session.perform(session::action::Seek{std::min<Step>(session.player().step(), 200)});
  }
  session.train_to_step();
  return experiment::run_link(experiment::read_link(session.link(), all_labs())).finish().verified == true;
}

TEST_CASE("10,000 random actions break nothing, and leave links that verify") {
  HiddenWindow window;
  testing::TestSession session("preset=masks-fig4&step=0");
  Screen screen(session, window);
  screen.gain_graphics();
  RandomUser user(screen, doctest::getContextOptions()->rand_seed);

  std::vector<std::string> starts{"preset=masks-fig4&figures=probe_masks&note=Why?", "preset=experts-compare",
                                  "preset=experts-vq"};
  for (const lesson::Lesson& lesson : lesson::built_in()) starts.push_back("lesson=" + lesson.key);
  constexpr int rounds = 50;
  for (int round = 0; round < rounds; ++round) {
    REQUIRE(screen.open(starts[round % starts.size()]));
    for (int action = 0; action < 10'000 / rounds; ++action) {
      user.act();
      session.work(0.0005);
      screen.lay_out();
    }
    screen.draw();
    const bool verified = link_verifies(session);
    CHECK_MESSAGE(verified, session.link());
  }
  for (const char* name : {"lesson-next", "field:answer", "slider:rate", "timeline", "figure:masks", "share"}) {
    CHECK_MESSAGE(user.used.contains(name), name);
  }
  MESSAGE(user.used.size(), " different controls were used");
}

}  // namespace
}  // namespace lateral::ui
