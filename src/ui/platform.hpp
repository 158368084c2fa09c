#pragma once

#include <string>

#include "base/error.hpp"
#include "figure/canvas.hpp"

namespace lateral::session {
struct Worksheet;
}

namespace lateral::ui {

struct Theme;
class Typesetter;

/// Something on the screen that can be used, for tests and for assistive technology.
struct Control {
  /// Prose is a field of several lines.
  enum class Role { button, toggle, slider, field, prose, figure, status };
  std::string name;  ///< Unique and stable: an action such as "play", or "slider:beta".
  std::string label;
  Role role = Role::button;
  std::string value;
  figure::Rect area;
  bool focused = false;  ///< By the keyboard.
  figure::Rect pane;     ///< What is in sight of the panel that it scrolls in.
};

enum class Cursor { arrow, hand, text, grab, cross };

enum class HistoryDirection { back, forward };

/// What the screen needs from the page or the desktop. Areas are in the window's own units, such as CSS pixels.
class Platform {
 public:
  virtual ~Platform() = default;

  /// The address at which others can open Lateral. Empty if there is none.
  [[nodiscard]] virtual std::string site() const = 0;

  virtual void copy(const std::string& text) = 0;
  virtual void show_cursor(Cursor cursor) = 0;

  /// Lays the platform's own text box over a field, and later calls Screen::finish_entry.
  /// False if it has none, and then ImGui's is used.
  virtual bool enter_text(const Control& field) = 0;

  /// Lays the platform's own text over the room for a worksheet, or hides it if that is empty.
  /// False if it has none, and then the screen draws the worksheet.
  virtual bool show_worksheet(const session::Worksheet& /*sheet*/, figure::Rect /*area*/) { return false; }

  /// Null if it has none.
  [[nodiscard]] virtual const Typesetter* typesetter() const { return nullptr; }

  /// The colours and the scale of the screen, for what the platform shows beside it.
  virtual void show_look(const Theme& /*theme*/, float /*zoom*/) {}

  /// Whether the user has asked for less motion. Nothing then plays or glides by itself.
  [[nodiscard]] virtual bool prefers_stillness() const { return false; }

  /// Whether the platform holds the third-party notices.
  [[nodiscard]] virtual bool has_credits() const { return false; }
  virtual void show_credits() {}

  /// Whether Tab can go on to something outside the screen, such as the address bar.
  [[nodiscard]] virtual bool has_neighbours() const { return false; }

  /// Whether undo and redo are the platform's Back (`by` is −1) and Forward, instead of the session's own.
  [[nodiscard]] virtual bool has_history() const { return false; }
  [[nodiscard]] virtual bool can_go(HistoryDirection /*direction*/) const { return false; }
  virtual void go(HistoryDirection /*direction*/) {}

  /// Hands a file to the person, and says where it went. Throws FileError.
  virtual std::string save(const std::string& /*name*/, std::string_view /*bytes*/) { return {}; }

  /// Lateral as one HTML file, if that is at hand.
  [[nodiscard]] virtual bool has_page() const { return false; }
  [[nodiscard]] virtual std::string page() const { return {}; }

  /// A file that is picked, or named by a path, goes to Screen::open_file. False if the text is not a path.
  [[nodiscard]] virtual bool has_picker() const { return false; }
  virtual void pick_file() {}
  virtual Expected<bool> open_path(const std::string& /*typed*/) { return false; }

  /// The clipboard's text, for ImGui's text box.
  virtual const char* pasted() { return ""; }
};

}  // namespace lateral::ui
