#pragma once

#include "ui/gl/screen_canvas.hpp"

namespace lateral::ui {

enum class Icon {
  none,
  play,
  pause,
  step,
  restart,
  stop,
  undo,
  redo,
  share,
  down,
  up,
  close,
  check,
  plus,
  dice,
  enlarge,
  info,
  alert,
  menu,
  sliders,
  gallery,
  scales,
  surface,
  book,
};

/// Draws an icon, which is 16 units square.
void draw_icon(figure::Canvas& canvas, Icon icon, Point centre, Colour colour);

}  // namespace lateral::ui
