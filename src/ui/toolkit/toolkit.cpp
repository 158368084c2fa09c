#include "ui/toolkit/toolkit.hpp"

#include <imgui.h>

#include <cmath>
#include <utility>

#include "base/clock.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"

namespace lateral::ui {
namespace {

void apply_style(const Theme& theme) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.FontSizeBase = std::round(theme.body().size * ScreenCanvas::line_in_ems);
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.ChildBorderSize = style.PopupBorderSize = 0;
  style.ScrollbarSize = 9;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
  for (ImVec4& colour : style.Colors) colour = {};
  for (const auto& [element, colour] : {std::pair{ImGuiCol_Text, theme.text},
                                        {ImGuiCol_InputTextCursor, theme.text},
                                        {ImGuiCol_TextSelectedBg, theme.accent.faded(0.25F)},
                                        {ImGuiCol_ScrollbarGrab, theme.axis.faded(0.7F)},
                                        {ImGuiCol_ScrollbarGrabHovered, theme.muted},
                                        {ImGuiCol_ScrollbarGrabActive, theme.muted}}) {
    style.Colors[element] = ImGui::ColorConvertU32ToFloat4(to_imgui(colour));
  }
}

}  // namespace

void Toolkit::begin_frame(Renderer& renderer) {
  renderer.begin_frame();
  canvas.begin_frame(renderer);
  apply_style(*theme);
  ImGui::NewFrame();
  const ImGuiIO& io = ImGui::GetIO();
  imgui::set_edge_width_to_one_pixel();
  controls_.clear();
  tooltip_.reset();
  tooltip_bounds_ = window;
  covered_areas_.clear();
  has_dialog_ = false;
  cursor_ = Cursor::arrow;
  needs_redraw = needs_relayout = can_scroll_up_ = can_scroll_down_ = false;
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) pointer_still_since_ = now();
  if (io.MouseDown[0]) pointer_still_since_ = INFINITY;

  constexpr float min_swipe_distance = 7;
  const Point moved = pointer_position() - to_point(io.MouseClickedPos[0]);
  if (io.MouseClicked[0]) gesture_ = is_touch_input() ? Gesture::undecided : Gesture::not_scrolling;
  if (gesture_ == Gesture::undecided && io.MouseDown[0] && length(moved) > min_swipe_distance) {
    gesture_ = std::abs(moved.y) > std::abs(moved.x) ? Gesture::scrolling : Gesture::not_scrolling;
  }

  ImGui::SetNextWindowPos(top_left(window));
  ImGui::SetNextWindowSize({std::ceil(window.width()), std::ceil(window.height())});
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
}

void Toolkit::end_frame() {
  finish_frame_for_text_fields();
  closing_requested_ = false;
  draw_tooltip();
  ImGui::End();
  ImGui::Render();
  platform.set_cursor(cursor_);
}

Control Toolkit::in_window_units(Control control) const {
  control.area = in_window_units(control.area);
  control.pane = in_window_units(imgui::visible_area());
  return control;
}

Interaction Toolkit::add_control(const Control& control, Cursor cursor) {
  controls_.push_back(in_window_units(control));
  const auto state = imgui::add_button_item(ImGui::GetID(control.name.c_str()), control.area);
  if (!state) return {};
  const ImGuiIO& io = ImGui::GetIO();
  const bool may_scroll =
      gesture_ == Gesture::undecided || (gesture_ == Gesture::scrolling && ImGui::GetScrollMaxY() > 0);
  const Interaction interaction{.hovered = state->hovered && (state->held || !is_touch_input()),
                                .focused = ImGui::IsItemFocused() && imgui::is_focus_visible(),
                                .pressed = state->pressed,
                                .began = state->held && io.MouseClicked[0],
                                .dragged = state->held && io.MouseDown[0] && !may_scroll,
                                .released = state->was_held_by_pointer && !io.MouseDown[0]};
  if (interaction.hovered || interaction.dragged) cursor_ = cursor;
  if (interaction.focused) {
    controls_.back().focused = true;
    canvas.outline(control.area.inset(-2), {theme->accent, 2}, 9);
  }
  return interaction;
}

void Toolkit::cancel_touch() const {
  if (gesture_ == Gesture::undecided) imgui::release_held_item();
}

Toolkit::NameScope::NameScope(const std::string& name) {
  ImGui::PushID(name.c_str());
}
Toolkit::NameScope::~NameScope() {
  ImGui::PopID();
}

Point Toolkit::take_arrow_keys(bool include_vertical) {
  const auto presses = [](ImGuiKey key) { return imgui::claim_key_for_last_item(key) ? 1.0F : 0.0F; };
  return {presses(ImGuiKey_RightArrow) - presses(ImGuiKey_LeftArrow),
          include_vertical ? presses(ImGuiKey_DownArrow) - presses(ImGuiKey_UpArrow) : 0};
}

bool Toolkit::is_focus_at_end(bool last) const {
  const auto usable = [](const Control& control) { return control.role != Control::Role::status; };
  const auto focused = std::ranges::find_if(controls_, &Control::focused);
  if (focused == controls_.end() || imgui::is_any_popup_open()) return false;
  return last ? std::none_of(focused + 1, controls_.end(), usable) : focused == controls_.begin();
}

std::optional<Point> Toolkit::pointer_over_layer() {
  if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return {};
  return pointer_position();
}

Point Toolkit::pointer_position() {
  return to_point(ImGui::GetIO().MousePos);
}
bool Toolkit::is_touch_input() {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
}

bool Toolkit::pointer_is_down() {
  return ImGui::GetIO().MouseDown[0];
}

}  // namespace lateral::ui
