#pragma once

#include <imgui.h>

#include <bit>

#include "figure/canvas.hpp"

namespace lateral::ui {

inline ImVec2 to_imgui(figure::Point point) {
  return {point.x, point.y};
}
inline ImU32 to_imgui(figure::Colour colour) {
  return std::bit_cast<ImU32>(colour);
}
inline figure::Point to_point(ImVec2 point) {
  return {point.x, point.y};
}
inline ImVec2 top_left(figure::Rect area) {
  return {area.left, area.top};
}
inline ImVec2 bottom_right(figure::Rect area) {
  return {area.right, area.bottom};
}

}  // namespace lateral::ui
