#include "apps/desktop/window.hpp"

#include <GLFW/glfw3.h>

#include <cstdlib>
#include <map>

#include "base/text.hpp"

namespace lateral::desktop {
namespace {

[[noreturn]] void throw_glfw_error(std::string_view advice) {
  const char* cause = "";
  glfwGetError(&cause);
  throw std::runtime_error(text::format("{} ({})", advice, cause ? cause : "no reason was given"));
}

/// The name that browsers give a key.
std::string key_name(int key, int scancode) {
  static const std::map<int, std::string> named{
      {GLFW_KEY_LEFT, "ArrowLeft"}, {GLFW_KEY_RIGHT, "ArrowRight"}, {GLFW_KEY_UP, "ArrowUp"},
      {GLFW_KEY_DOWN, "ArrowDown"}, {GLFW_KEY_HOME, "Home"},        {GLFW_KEY_END, "End"},
      {GLFW_KEY_TAB, "Tab"},        {GLFW_KEY_ENTER, "Enter"},      {GLFW_KEY_KP_ENTER, "Enter"},
      {GLFW_KEY_ESCAPE, "Escape"},  {GLFW_KEY_DELETE, "Delete"},    {GLFW_KEY_BACKSPACE, "Backspace"},
      {GLFW_KEY_SPACE, " "},        {GLFW_KEY_PAGE_UP, "PageUp"},   {GLFW_KEY_PAGE_DOWN, "PageDown"}};
  if (const auto found = named.find(key); found != named.end()) return found->second;
  const char* printed = glfwGetKeyName(key, scancode);
  return printed ? printed : "";
}

Window& owner(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Window() {
  if (!glfwInit()) throw_glfw_error("Lateral found no display. The command line, lateral, works without one.");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  window_ = glfwCreateWindow(1366, 768, "Lateral", nullptr, nullptr);
  if (!window_) throw_glfw_error("Lateral needs OpenGL 3.3. Update the graphics driver, or use the web page.");
  glfwSetWindowSizeLimits(window_, 360, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowUserPointer(window_, this);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  for (const auto& [cursor, shape] : {std::pair{ui::Cursor::arrow, GLFW_ARROW_CURSOR},
                                      {ui::Cursor::hand, GLFW_POINTING_HAND_CURSOR},
                                      {ui::Cursor::text, GLFW_IBEAM_CURSOR},
                                      {ui::Cursor::grab, GLFW_RESIZE_ALL_CURSOR},
                                      {ui::Cursor::cross, GLFW_CROSSHAIR_CURSOR}}) {
    cursors_[cursor] = glfwCreateStandardCursor(shape);
  }
}

Window::~Window() {
  glfwTerminate();
}

void Window::connect(ui::Screen& screen, std::function<void()> on_focus) {
  screen_ = &screen;
  on_focus_ = std::move(on_focus);
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
    if (focused) owner(window).on_focus_();
  });
  glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { owner(window).resize(); });
  glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float, float) { owner(window).resize(); });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { owner(window).resize(); });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) { owner(window).move_pointer(x, y); });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
    // GLFW reports no movement if the pointer returns where it left, as when a window above this one has closed.
    if (entered) {
      double x = 0;
      double y = 0;
      glfwGetCursorPos(window, &x, &y);
      owner(window).move_pointer(x, y);
    }
    if (!entered && glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
      owner(window).screen_->pointer_left();
    }
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
    // An earlier key may have opened the dialog that this click is meant for.
    owner(window).screen_->lay_out();
    if (button == GLFW_MOUSE_BUTTON_LEFT) owner(window).screen_->set_pointer_down(action == GLFW_PRESS);
    // The click is handled at once, so that characters typed before the next frame reach the field that was clicked.
    owner(window).screen_->lay_out();
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double, double notches) {
    constexpr float pixels_per_notch = 80;
    owner(window).screen_->turn_wheel(-pixels_per_notch * static_cast<float>(notches));
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    if (action != GLFW_RELEASE) owner(window).press_key(key, scancode, modifiers);
  });
  glfwSetCharCallback(window_,
                      [](GLFWwindow* window, unsigned character) { owner(window).screen_->type_character(character); });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 1) owner(window).screen_->show_open_error("Lateral opens one file at a time.");
    if (count == 1) owner(window).open_file(*paths);
  });
  resize();
  screen.start_graphics();
}

void Window::move_pointer(double x, double y) {
  screen_->move_pointer({static_cast<float>(x) * pointer_scale_, static_cast<float>(y) * pointer_scale_}, false);
}

void Window::close() {
  is_closed_ = true;
  glfwPostEmptyEvent();
}

void Window::press_key(int key, int scancode, int modifiers) {
  // An earlier key, such as Tab, may have moved to another field, and that decides what this key means.
  screen_->lay_out();
  const ui::Key pressed{.name = key_name(key, scancode),
                        .command = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
                        .shift = (modifiers & GLFW_MOD_SHIFT) != 0};
  if ((modifiers & GLFW_MOD_ALT) != 0 || screen_->press_key(pressed) || !pressed.command) return;
  if (pressed.name == "q" || pressed.name == "w") close();
  if (pressed.name == "v") screen_->open_link(clipboard_text());
}

void Window::resize() {
  int width = 0;
  int height = 0;
  int window_width = 0;
  float density = 1;
  glfwGetFramebufferSize(window_, &width, &height);
  glfwGetWindowSize(window_, &window_width, nullptr);
  glfwGetWindowContentScale(window_, &density, nullptr);
  if (width == 0 || height == 0) return;
  pointer_scale_ = width / density / window_width;
  screen_->resize({width / density, height / density}, density);
}

bool Window::handle_events(std::optional<double> seconds) {
  if (seconds) {
    glfwWaitEventsTimeout(*seconds);
  } else {
    glfwWaitEvents();
  }
  return !is_closed_ && !glfwWindowShouldClose(window_);
}

void Window::draw() {
  screen_->draw();
  glfwSwapBuffers(window_);
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

std::string Window::public_address() const {
  const char* chosen = std::getenv("LATERAL_SITE");
  return chosen ? chosen : LATERAL_SITE;
}

void Window::copy_to_clipboard(const std::string& text) {
  glfwSetClipboardString(window_, text.c_str());
  screen_->finish_copy(text, clipboard_text() == text);
}

void Window::set_cursor(ui::Cursor cursor) {
  glfwSetCursor(window_, cursors_.at(cursor));
}

const char* Window::clipboard_text() {
  const char* text = glfwGetClipboardString(window_);
  return text ? text : "";
}

}  // namespace lateral::desktop
