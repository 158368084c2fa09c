// The functions of Toolkit that scroll panels, with the wheel or with a finger.
#include <algorithm>
#include <cmath>

#include "ui/gl/imgui_types.hpp"
#include "ui/imgui_adapter.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {
namespace {

constexpr float unlimited_height = 1e6F;

}  // namespace

void Toolkit::scroll_by_touch() {
  const ImGuiIO& io = ImGui::GetIO();
  // Speeds are in layout units per second, and friction is the rate at which a speed decays, per second.
  constexpr float min_speed = 30;
  constexpr float fast_speed = 300;
  constexpr float max_speed = 3000;
  constexpr float friction_while_held = 12;
  constexpr float friction_after_release = 4;

  const ImGuiID id = imgui::current_window_id();
  if (io.MouseClicked[0] && (pointer_over_layer() || touched_window_ == id)) {
    // A tap on a panel that is still moving fast only stops the panel, and presses nothing.
    if (pointer_over_layer() && touched_window_ == id && std::abs(fling_speed_) > fast_speed) {
      gesture_ = Gesture::scrolling;
    }
    fling_speed_ = 0;
    touched_window_ = pointer_over_layer() ? id : 0;
  }
  if (touched_window_ != id || gesture_ != Gesture::scrolling || ImGui::GetScrollMaxY() <= 0) return;
  if (io.MouseDown[0]) {
    imgui::release_held_item();
    if (io.MouseDelta.y != 0) fling_speed_ = std::clamp(io.MouseDelta.y / io.DeltaTime, -max_speed, max_speed);
    ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
  } else if (platform.prefers_reduced_motion()) {
    fling_speed_ = 0;
  } else {
    const float position = ImGui::GetScrollY() - fling_speed_ * io.DeltaTime;
    ImGui::SetScrollY(position);
    if (position <= 0 || position >= ImGui::GetScrollMaxY()) fling_speed_ = 0;
  }
  fling_speed_ *= std::exp(-(io.MouseDown[0] ? friction_while_held : friction_after_release) * io.DeltaTime);
  needs_redraw = needs_redraw || std::abs(fling_speed_) > min_speed;
  if (!needs_redraw) fling_speed_ = 0;
}

void Toolkit::scroll(const std::string& name, Rect area, float padding, const Content& content) {
  if (area.width() < 1 || area.height() < 1) return;
  ImGui::SetCursorScreenPos(top_left(area));
  ImGui::BeginChild(name.c_str(), to_imgui(area.size()), ImGuiChildFlags_NavFlattened, ImGuiWindowFlags_NoMove);
  Rect remaining{area.left + padding, area.top + padding - ImGui::GetScrollY(), area.right - padding, unlimited_height};
  content(remaining);
  // This comes after the content, because a control in it may claim the touch.
  scroll_by_touch();
  if (pointer_over_layer()) {
    can_scroll_up_ = ImGui::GetScrollY() > 0;
    can_scroll_down_ = ImGui::GetScrollY() < ImGui::GetScrollMaxY();
  }
  const float height = std::floor(remaining.top + padding + ImGui::GetScrollY() - area.top);
  if (std::abs(std::max(0.0F, height - area.height()) - ImGui::GetScrollMaxY()) > 2) needs_relayout = true;
  ImGui::SetCursorPos({0, height - 1});
  ImGui::Dummy({0, 0});
  ImGui::EndChild();
}

float Toolkit::scroll_position() {
  return ImGui::GetScrollY();
}

void Toolkit::scroll_to(float position) {
  ImGui::SetScrollY(position);
  needs_relayout = true;
}

}  // namespace lateral::ui
