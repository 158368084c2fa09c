#pragma once

#include <map>

#include "ui/screen.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace lateral::desktop {

/// A GLFW window with an OpenGL 3.3 context. Throws std::runtime_error, saying what to do, if there can be none.
class Window final : public ui::Platform {
 public:
  Window();
  ~Window() override;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Sends the window's events to a screen from now on.
  void connect(ui::Screen& screen);

  /// Handles events, waiting up to `seconds` for the first, or for good. False once the window has been closed.
  bool listen(std::optional<double> seconds);

  /// Draws the screen and shows it.
  void show();
  void set_title(const std::string& title);

  [[nodiscard]] std::string site() const override;
  void copy(const std::string& text) override;
  void show_cursor(ui::Cursor cursor) override;
  bool enter_text(const ui::Control& /*field*/) override { return false; }
  const char* pasted() override;

  /// Files go to the Downloads folder, or else to the current one, under a name that is not taken.
  std::string save(const std::string& name, std::string_view bytes) override;
  [[nodiscard]] bool has_page() const override;
  [[nodiscard]] std::string page() const override;
  Expected<bool> open_path(const std::string& typed) override;

 private:
  void open_file(const std::string& path);
  void resize();
  void press_key(int key, int scancode, int modifiers);

  GLFWwindow* window_ = nullptr;
  ui::Screen* screen_ = nullptr;
  std::map<ui::Cursor, GLFWcursor*> cursors_;
  float pointer_scale_ = 1;  ///< GLFW's coordinates are pixels on some systems and points on others.
  std::string title_;
};

}  // namespace lateral::desktop
