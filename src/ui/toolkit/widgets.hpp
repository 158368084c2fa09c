#pragma once

#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {

struct Button {
  enum class Style { quiet, outlined, tinted, primary, chip };
  std::string name;
  std::string label;
  Icon icon = Icon::none;
  std::string help;  ///< The tooltip. It is also the spoken label of a button that has only an icon.
  Style style = Style::quiet;
  bool on = false;
  bool enabled = true;
  bool has_chevron = false;  ///< It ends in a downward arrow, which shows that it opens a menu or a dialog.
};

float width_of(const Toolkit& toolkit, const Button& spec);

/// Draws a button, and returns true when it is pressed.
bool button(Toolkit& toolkit, Rect area, const Button& spec);

/// Draws the background of a card that is one of several to choose from.
void choice_card(Toolkit& toolkit, Rect area, bool chosen, const Interaction& interaction);

/// Draws one row of a menu, and returns true when it is pressed.
bool menu_item(Toolkit& toolkit, Rect& remaining, const Button& spec);

/// Draws a label with a switch at its right, and returns true when the switch is pressed.
bool toggle(Toolkit& toolkit, Rect area, const Button& spec);

/// How the user moved a slider.
struct SliderMove {
  float fraction = 0;    ///< Where the pointer put the knob, from 0 to 1.
  int notches = 0;       ///< It is 1 or −1 if an arrow key was pressed instead.
  bool finished = true;  ///< It is false while a drag goes on.
};

/// Draws a slider with its knob at `fraction` of its length.
std::optional<SliderMove> slider(Toolkit& toolkit, const Control& control, float fraction);

/// The part of a slider's area along which its knob moves.
inline Rect slider_track(Rect area) {
  return area.inset(7, area.height() / 2 - 2);
}

/// No field can display more than this, so callers cut very long values, such as links with data, to this length.
inline constexpr std::size_t max_shown_field_bytes = 400;

/// Draws a text field that displays `shown`, which is styled as a hint if the control has no value. Pressing the field
/// edits the control's value. Returns the new text when an edit ends with a change.
std::optional<std::string> field(Toolkit& toolkit, const Control& control, std::string_view shown, Align align);

/// Draws a field for a person's own words, whose control has Control::max_bytes. It returns the text at every
/// keystroke, so that nothing is lost if the field or the program is closed. An empty field shows `hint`.
std::optional<TextChange> free_text_field(Toolkit& toolkit, const Control& control, std::string_view hint);

/// A badge is a small rounded label in one colour.
float width_of_badge(const Toolkit& toolkit, std::string_view text, Icon icon = Icon::none);
void badge(Toolkit& toolkit, Rect area, std::string_view text, Colour colour, Icon icon = Icon::none);

}  // namespace lateral::ui
