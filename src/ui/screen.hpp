#pragma once

#include <memory>

#include "session/session.hpp"
#include "ui/platform.hpp"

namespace lateral::ui {

/// A key press.
struct Key {
  std::string name;      ///< The name that browsers give the key: "ArrowLeft", " " or "z".
  bool command = false;  ///< Ctrl or Cmd is held.
  bool shift = false;
};

/// The whole user interface, which is the same in the page and on the desktop. Positions are in the window's units,
/// such as CSS pixels.
class Screen {
 public:
  /// The session and the platform must outlive the screen.
  Screen(session::Session& session, Platform& platform);
  ~Screen();

  /// Creates the OpenGL objects, for which a context must be current. Until then nothing is laid out or drawn.
  void start_graphics();

  /// Drops the OpenGL objects, as is needed when the context has been lost.
  void stop_graphics();

  /// `density` is the number of device pixels in one of the window's units.
  void resize(figure::Point size, float density);

  void move_pointer(figure::Point at, bool is_touch);
  void pointer_left();
  void set_pointer_down(bool down);

  /// Reports that the browser has taken over the current touch, for example for a pinch.
  void cancel_touch();
  void type_character(char32_t character);

  /// These return true if the screen used the event. Otherwise the platform may use it.
  bool turn_wheel(float pixels);
  bool press_key(const Key& key);

  /// These report on the text box that Platform::open_text_box() showed.
  void change_text(std::string text);
  void finish_text_edit(std::string text, TextEditEnd end);

  /// Reports whether Platform::copy_to_clipboard() succeeded in copying this text.
  void finish_copy(const std::string& text, bool copied);

  /// Performs an action as a control on the screen would, so that a command such as Hand in opens its dialog.
  void perform(const Expected<session::Action>& action);

  /// Whether a dialog was open in the last pass. The browser's Back closes it.
  [[nodiscard]] bool has_dialog() const;
  void close_dialog();

  /// These are Session::start_tab() and Session::return_to(). If one is refused, it shows the reason and returns false.
  bool start_tab(std::string_view address, session::PageLoad load);
  bool return_to(std::string_view history_entry);

  /// Opens a link. If it is refused, shows the reason and returns false.
  bool open_link(std::string_view link);

  /// Returns true if a file of this name and size is worth reading. Otherwise shows the reason why it is not.
  bool check_file_before_reading(const std::string& name, double bytes);
  void open_file(const std::string& name, std::string bytes);

  /// Shows why the platform could not open something.
  void show_open_error(std::string_view reason);

  /// The title for the window or the browser's tab.
  [[nodiscard]] std::string title() const;

  /// Whether the picture that was last drawn is out of date.
  [[nodiscard]] bool needs_redraw() const;

  /// Handles all the input so far and updates controls(), without drawing.
  void lay_out();
  void draw();

  [[nodiscard]] const std::vector<Control>& controls() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lateral::ui
