#pragma once

#include <algorithm>
#include <cmath>

#include "ui/gl/imgui_types.hpp"

/// What tooltips, menus and dialogs have in common: each is an ImGui window that the toolkit positions itself.
namespace lateral::ui {

inline constexpr ImGuiWindowFlags plain_window_flags =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

/// The least distance between a layer and the edge of the program's window.
inline constexpr float window_margin = 8;

inline void place_next_window(figure::Rect area) {
  ImGui::SetNextWindowPos(top_left(area));
  ImGui::SetNextWindowSize(to_imgui(area.size()));
}

/// An area of this size below `anchor` if it fits there, and otherwise above. It is moved or shrunk to fit in `bounds`.
inline figure::Rect area_near(figure::Rect anchor, float left, figure::Point size, figure::Rect bounds) {
  constexpr float gap = 6;
  bounds = bounds.inset(window_margin);
  size = {std::min(size.x, bounds.width()), std::min(size.y, bounds.height())};
  const float top = anchor.bottom + gap + size.y <= bounds.bottom ? anchor.bottom + gap : anchor.top - gap - size.y;
  left = std::max(bounds.left, std::min(left, bounds.right - size.x));
  return figure::Rect::at({std::round(left), std::round(std::max(top, bounds.top))}, size);
}

}  // namespace lateral::ui
