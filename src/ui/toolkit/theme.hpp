#pragma once

#include "ui/gl/screen_canvas.hpp"

namespace lateral::ui {

/// The figures' palette, with the colours and text styles of everything around the figures. All text has the contrast
/// that WCAG AA requires.
struct Theme : figure::Palette {
  Colour background;  ///< The colour behind the cards.
  Colour tint;        ///< A pale version of the accent colour.
  Colour on_accent;
  Colour shadow;
  Colour good;
  Colour warning;
  Colour danger;

  [[nodiscard]] Type title() const { return {.size = 19, .colour = text, .bold = true}; }
  [[nodiscard]] Type heading() const { return {.size = 14, .colour = text, .bold = true}; }
  [[nodiscard]] Type prose() const { return {.size = 14, .colour = text}; }
  [[nodiscard]] Type body() const { return {.size = 13, .colour = text}; }
  [[nodiscard]] Type small() const { return {.size = 11.5F, .colour = muted}; }
};

const Theme& light_theme();
const Theme& dark_theme();

inline Type coloured(Type type, Colour colour) {
  type.colour = colour;
  return type;
}

inline Type aligned(Type type, Align align) {
  type.align = align;
  return type;
}

inline Type bold(Type type) {
  type.bold = true;
  return type;
}

}  // namespace lateral::ui
