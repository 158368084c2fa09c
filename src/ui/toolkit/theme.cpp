#include "ui/toolkit/theme.hpp"

namespace lateral::ui {

using figure::rgb;

const Theme& light_theme() {
  static const Theme theme = [] {
    Theme result{figure::light_palette()};
    result.background = rgb(0xf3f4f8);
    result.tint = rgb(0xecebfc);
    result.on_accent = rgb(0xffffff);
    result.shadow = rgb(0x141833);
    result.good = rgb(0x0f7347);
    result.warning = rgb(0x8f5400);
    result.danger = rgb(0xba2323);
    return result;
  }();
  return theme;
}

const Theme& dark_theme() {
  static const Theme theme = [] {
    Theme result{figure::dark_palette()};
    result.background = rgb(0x101219);
    result.tint = rgb(0x2c2d52);
    result.on_accent = rgb(0x14142e);
    result.shadow = rgb(0x000000);
    result.good = rgb(0x5ad39a);
    result.warning = rgb(0xf2b84b);
    result.danger = rgb(0xff8a8a);
    return result;
  }();
  return theme;
}

}  // namespace lateral::ui
