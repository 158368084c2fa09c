#include "ui/kit/theme.hpp"

namespace lateral::ui {

using figure::rgb;

const Theme& light_theme() {
  static const Theme theme = [] {
    Theme made{figure::light_palette()};
    made.desk = rgb(0xf3f4f8);
    made.tint = rgb(0xecebfc);
    made.on_accent = rgb(0xffffff);
    made.shadow = rgb(0x141833);
    made.good = rgb(0x0f7347);
    made.warning = rgb(0x8f5400);
    made.danger = rgb(0xba2323);
    return made;
  }();
  return theme;
}

const Theme& dark_theme() {
  static const Theme theme = [] {
    Theme made{figure::dark_palette()};
    made.desk = rgb(0x101219);
    made.tint = rgb(0x2c2d52);
    made.on_accent = rgb(0x14142e);
    made.shadow = rgb(0x000000);
    made.good = rgb(0x5ad39a);
    made.warning = rgb(0xf2b84b);
    made.danger = rgb(0xff8a8a);
    return made;
  }();
  return theme;
}

}  // namespace lateral::ui
