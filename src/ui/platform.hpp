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

/// A description of one control on the screen, for tests and for assistive technology.
struct Control {
  /// `prose` is a text field of several lines, and `status` is text that can only be read.
  enum class Role { button, toggle, slider, field, prose, figure, status };
  std::string name;  ///< It is unique and does not change: "play" or "slider:beta".
  std::string label;
  Role role = Role::button;
  std::string value;
  figure::Rect area;
  bool focused = false;  ///< It has the keyboard's focus.
  figure::Rect pane;     ///< The visible part of the scrolling panel that holds the control.

  /// For a field that holds a person's own words, the most bytes that it takes, and otherwise 0. Such a field refuses
  /// further typing at that limit, passes on its text at every keystroke, and keeps it even if Escape is pressed.
  std::size_t max_bytes = 0;
};

enum class Cursor { arrow, hand, text, grab, cross };

/// How the user left a text box.
enum class TextEditEnd { accepted, cancelled, tab, shift_tab };

struct SavedFile {
  std::string message;     ///< It says where the file went.
  bool is_certain = true;  ///< It is false if the file may have been blocked without a word, as in a sandboxed frame.
};

/// What the screen needs from the page or the desktop. Areas are in the window's own units, such as CSS pixels.
class Platform {
 public:
  virtual ~Platform() = default;

  /// The address at which other people can open Lateral. It is empty if there is none.
  [[nodiscard]] virtual std::string public_address() const = 0;

  /// Whether a query, which may be personal, was left out of that address. The address may not work without it.
  [[nodiscard]] virtual bool public_address_lacks_query() const { return false; }

  /// Tries to copy text, and calls Screen::finish_copy() at once or later. If copying is forbidden, the platform shows
  /// the text, selected.
  virtual void copy_to_clipboard(const std::string& text) = 0;
  virtual void set_cursor(Cursor cursor) = 0;

  /// Shows the platform's own text box over a field, and calls Screen::change_text() at each keystroke and
  /// Screen::finish_text_edit() when the edit ends. Returns false if the platform has no text box, and then ImGui's is
  /// used.
  virtual bool open_text_box(const Control& field) = 0;

  /// Removes that text box, whose field is no longer on the screen.
  virtual void close_text_box() {}

  /// Shows a worksheet in the platform's own widgets, or hides it if `area` is empty. Returns false if the platform
  /// cannot, and then the screen draws the worksheet.
  virtual bool show_worksheet(const session::Worksheet& /*sheet*/, figure::Rect /*area*/) { return false; }

  /// Returns null if the platform has no fonts of its own.
  [[nodiscard]] virtual const Typesetter* typesetter() const { return nullptr; }

  /// Tells the platform the screen's colours and zoom, so that its own widgets can match.
  virtual void apply_theme(const Theme& /*theme*/, float /*zoom*/) {}

  /// Whether the user has asked for reduced motion. If so, nothing plays or scrolls by itself.
  [[nodiscard]] virtual bool prefers_reduced_motion() const { return false; }

  /// Whether the platform can show the third-party notices.
  [[nodiscard]] virtual bool has_credits() const { return false; }
  virtual void show_credits() {}

  /// Whether Tab can move the focus to something outside the screen, such as the address bar.
  [[nodiscard]] virtual bool can_tab_out() const { return false; }

  /// Saves a file for the user. Throws FileError.
  virtual SavedFile save_file(const std::string& /*name*/, std::string_view /*bytes*/) { return {}; }

  /// Whether the platform has a copy of Lateral as one HTML file, from which a saved page can be made.
  [[nodiscard]] virtual bool has_page_html() const { return false; }
  [[nodiscard]] virtual std::string page_html() const { return {}; }

  /// Whether the platform has a dialog for picking a file. The picked file is passed to Screen::open_file().
  [[nodiscard]] virtual bool has_file_picker() const { return false; }
  virtual void pick_file() {}

  /// If the text is a file's path, opens that file and returns true. Returns false if the text may be a link, and
  /// refuses text that is neither.
  virtual Expected<bool> open_path(const std::string& /*typed*/) { return false; }

  /// The text on the clipboard, for pasting into ImGui's text box.
  virtual const char* clipboard_text() { return ""; }
};

}  // namespace lateral::ui
