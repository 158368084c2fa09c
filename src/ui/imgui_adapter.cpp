#include "ui/imgui_adapter.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/gl/imgui_types.hpp"

namespace lateral::ui::imgui {

void disable_window_switching() {
  GImGui->ConfigNavWindowingKeyNext = ImGuiKey_None;
  GImGui->ConfigNavWindowingKeyPrev = ImGuiKey_None;
}

void set_edge_width_to_one_pixel() {
  ImGui::GetDrawListSharedData()->InitialFringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
}

bool has_queued_input() {
  return !GImGui->InputEventsQueue.empty();
}

bool has_queued_input_besides_movement() {
  return std::ranges::any_of(GImGui->InputEventsQueue,
                             [](const ImGuiInputEvent& event) { return event.Type != ImGuiInputEventType_MousePos; });
}

bool is_focus_visible() {
  return GImGui->NavCursorVisible;
}

bool has_focused_item() {
  return GImGui->NavId != 0;
}

void clear_stale_focus() {
  if (!has_focused_item() || GImGui->NavIdIsAlive) return;
  GImGui->NavId = 0;
  ImGui::SetNavCursorVisible(false);
}

bool is_any_popup_open() {
  return !GImGui->OpenPopupStack.empty();
}

ImGuiID current_window_id() {
  return ImGui::GetCurrentWindow()->ID;
}

figure::Rect visible_area() {
  const ImRect area = ImGui::GetCurrentWindowRead()->ClipRect;
  return figure::Rect::between(to_point(area.Min), to_point(area.Max));
}

std::optional<ButtonState> add_button_item(ImGuiID id, figure::Rect area) {
  const ImRect box(top_left(area), bottom_right(area));
  if (!ImGui::ItemAdd(box, id)) return std::nullopt;
  ButtonState state;
  state.was_held_by_pointer = ImGui::GetActiveID() == id && GImGui->ActiveIdSource == ImGuiInputSource_Mouse;
  state.pressed = ImGui::ButtonBehavior(box, id, &state.hovered, &state.held);
  return state;
}

void release_held_item() {
  ImGui::ClearActiveID();
}

bool claim_key_for_last_item(ImGuiKey key) {
  const ImGuiID id = ImGui::GetItemID();
  ImGui::SetKeyOwner(key, id);
  return ImGui::IsKeyPressed(key, ImGuiInputFlags_None, id);
}

std::optional<ImWchar> take_character(std::string_view& text) {
  unsigned character = 0;
  text.remove_prefix(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size()));
  if (character == IM_UNICODE_CODEPOINT_INVALID) return std::nullopt;
  return static_cast<ImWchar>(character);
}

}  // namespace lateral::ui::imgui
