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

  [[nodiscard]] TextStyle title() const { return {.size = 19, .colour = text, .bold = true}; }
  [[nodiscard]] TextStyle heading() const { return {.size = 14, .colour = text, .bold = true}; }
  [[nodiscard]] TextStyle prose() const { return {.size = 14, .colour = text}; }
  [[nodiscard]] TextStyle body() const { return {.size = 13, .colour = text}; }
  [[nodiscard]] TextStyle small() const { return {.size = 11.5F, .colour = muted}; }
};

const Theme& light_theme();
const Theme& dark_theme();

inline TextStyle coloured(TextStyle type, Colour colour) {
  type.colour = colour;
  return type;
}

inline TextStyle aligned(TextStyle type, Align align) {
  type.align = align;
  return type;
}

inline TextStyle bold(TextStyle type) {
  type.bold = true;
  return type;
}

}  // namespace lateral::ui
