#pragma once

#include <atomic>
#include <functional>
#include <map>

#include "ui/screen.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace lateral::desktop {

/// A GLFW window with an OpenGL 3.3 context. If it cannot be made, the constructor throws std::runtime_error with
/// advice for the user.
class Window final : public ui::Platform {
 public:
  Window();
  ~Window() override;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Sends the window's events to a screen from now on, and calls `on_focus` whenever the window gets the focus.
  void connect(ui::Screen& screen, std::function<void()> on_focus);

  /// Makes handle_events() return false. Any thread may call this.
  void close();

  /// Handles events. It waits up to `seconds` for the first, or without limit if `seconds` is empty. Returns false once
  /// the window has been closed.
  bool handle_events(std::optional<double> seconds);

  /// Draws the screen and swaps the buffers.
  void draw();
  void set_title(const std::string& title);

  [[nodiscard]] std::string public_address() const override;
  void copy_to_clipboard(const std::string& text) override;
  void set_cursor(ui::Cursor cursor) override;
  bool open_text_box(const ui::Control& /*field*/) override { return false; }
  const char* clipboard_text() override;

  /// Saves to the Downloads folder, or else to the current folder, under a name that is not yet taken.
  ui::SavedFile save_file(const std::string& name, std::string_view bytes) override;
  [[nodiscard]] bool has_page_html() const override;
  [[nodiscard]] std::string page_html() const override;
  Expected<bool> open_path(const std::string& typed) override;

 private:
  void open_file(const std::string& path);
  void resize();
  void move_pointer(double x, double y);
  void press_key(int key, int scancode, int modifiers);

  GLFWwindow* window_ = nullptr;
  ui::Screen* screen_ = nullptr;
  std::function<void()> on_focus_;
  std::atomic<bool> is_closed_ = false;
  std::map<ui::Cursor, GLFWcursor*> cursors_;
  /// Converts GLFW's pointer positions, which are pixels on some systems and points on others, to the window's units.
  float pointer_scale_ = 1;
  std::string title_;
};

}  // namespace lateral::desktop
