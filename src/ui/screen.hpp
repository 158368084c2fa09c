#pragma once

#include <memory>

#include "session/session.hpp"
#include "ui/platform.hpp"

namespace lateral::ui {

/// A key press. The name is as browsers give it: "ArrowLeft", " ", "z".
struct Key {
  std::string name;
  bool command = false;  ///< Ctrl or Cmd.
  bool shift = false;
};

/// The whole screen, the same in the page and on the desktop. Positions are in the window's units, such as CSS pixels.
class Screen {
 public:
  /// Both must outlive the screen.
  Screen(session::Session& session, Platform& platform);
  ~Screen();

  /// Nothing is laid out or drawn without graphics, which need a current OpenGL context.
  void gain_graphics();
  void lose_graphics();

  /// `density` is the pixels in one of the window's units.
  void resize(figure::Point size, float density);

  void point(figure::Point at, bool finger);
  void leave();
  void press(bool down);
  void abandon_touch();  ///< The browser has taken the finger over, as for a pinch.
  void type(char32_t letter);

  /// These say whether the screen has a use for the event. If not, it is the browser's.
  bool wheel(float pixels);
  bool key(const Key& key);

  /// Ends Platform::enter_text, with nothing if it was cancelled.
  void finish_entry(std::optional<std::string> text);

  /// Does a named action, as a control on the screen would.
  void perform(const Expected<session::Action>& action);

  /// Opens a link for a person, who is shown any refusal. False if it was refused.
  bool open(std::string_view link);

  /// Whether a file that was picked or dropped should be read. If not, the person is told why.
  bool admits(const std::string& name, double bytes);
  void open_file(const std::string& name, std::string bytes);

  /// Tells the person why something could not be opened.
  void refuse(std::string_view reason);

  /// For the window or the tab.
  [[nodiscard]] std::string title() const;

  /// Whether the last picture is out of date.
  [[nodiscard]] bool stale() const;

  /// Answers the input so far, without drawing.
  void lay_out();
  void draw();

  [[nodiscard]] const std::vector<Control>& controls() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lateral::ui
