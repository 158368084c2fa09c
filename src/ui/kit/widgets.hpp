#pragma once

#include "ui/kit/kit.hpp"

namespace lateral::ui {

struct Button {
  enum class Style { quiet, outlined, inviting, primary, chip };
  std::string name;
  std::string label;
  Icon icon = Icon::none;
  std::string help;  ///< Also the spoken label of a button that is only an icon.
  Style style = Style::quiet;
  bool on = false;
  bool enabled = true;
  bool opens = false;  ///< It ends in a chevron.
};

float width_of(const Kit& kit, const Button& spec);
bool button(Kit& kit, Rect area, const Button& spec);

struct Option {
  std::string key;
  std::string label;
};

/// A choice among options. Each of these gives the key of the option that has just been picked.
struct Choices {
  std::string name;
  std::string label;
  std::vector<Option> options;
  std::string chosen;
};
float width_of_segments(const Kit& kit, const Choices& choices);
std::optional<std::string> segments(Kit& kit, Rect area, const Choices& choices);
std::optional<std::string> tabs(Kit& kit, Rect area, const Choices& choices);
std::optional<std::string> dropdown(Kit& kit, Rect area, const Choices& choices);

/// The ground of a card that is one of several to choose from.
void choice_card(Kit& kit, Rect area, bool chosen, const Touch& touch);

/// A row of a menu, taken off the top of `flow`.
bool menu_item(Kit& kit, Rect& flow, const Button& spec);

/// A label with a switch at its right. True when it is flipped.
bool toggle(Kit& kit, Rect area, const Button& spec);

/// A slider's movement: by the pointer to a share of its length, or by a key one notch either way.
struct Slide {
  float share = 0;
  int notches = 0;
  bool finished = true;
};
std::optional<Slide> slider(Kit& kit, const Control& control, float share);

/// The part of a slider's area along which its knob moves.
inline Rect slider_track(Rect area) {
  return area.inset(7, area.height() / 2 - 2);
}

/// Shows `shown`, as a hint if there is no value, and edits the control's value when pressed.
std::optional<std::string> field(Kit& kit, const Control& control, std::string_view shown, Align align);

/// A small rounded label in one colour.
float width_of_badge(const Kit& kit, std::string_view text, Icon icon = Icon::none);
void badge(Kit& kit, Rect area, std::string_view text, Colour colour, Icon icon = Icon::none);

}  // namespace lateral::ui
