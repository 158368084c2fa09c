#pragma once

#include <imgui.h>

#include <optional>
#include <string_view>

#include "figure/canvas.hpp"

/// Everything that Lateral needs from ImGui and that ImGui's public header lacks. Only imgui_adapter.cpp includes
/// ImGui's internal header, so it is the one file to check when ImGui is upgraded.
namespace lateral::ui::imgui {

/// Stops Ctrl+Tab from switching between ImGui's windows, which the user does not see as windows.
void disable_window_switching();

/// Makes antialiased edges one device pixel wide. Call this after ImGui::NewFrame().
void set_edge_width_to_one_pixel();

/// Whether there are input events that no frame has handled yet.
bool has_queued_input();

/// Whether any of those events is more than a movement of the pointer, such as a press, a key or a turn of the wheel.
bool has_queued_input_besides_movement();

/// Whether the user is navigating with the keyboard, so that the focused control should be marked.
bool is_focus_visible();
bool has_focused_item();

/// Clears the keyboard's focus if the control that had it is no longer drawn.
void clear_stale_focus();

bool is_any_popup_open();
ImGuiID current_window_id();

/// The part of the current window that is not scrolled or clipped out of sight.
figure::Rect visible_area();

struct ButtonState {
  bool hovered = false;
  bool held = false;
  bool pressed = false;
  bool was_held_by_pointer = false;  ///< The pointer was holding the item when this frame began.
};

/// Adds an item that draws nothing and responds as a button does. Returns nothing if the item is out of sight.
std::optional<ButtonState> add_button_item(ImGuiID id, figure::Rect area);

/// Lets go of the item that is held, without pressing it.
void release_held_item();

/// Reserves a key for the last item, so that the key does not move the focus. Returns true if it was pressed.
bool claim_key_for_last_item(ImGuiKey key);

/// Removes the first character from UTF-8 text, which must not be empty. Returns nothing if ImGui cannot represent it.
std::optional<ImWchar> take_character(std::string_view& text);

}  // namespace lateral::ui::imgui
