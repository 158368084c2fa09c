#include "ui/keys.hpp"

#include <imgui.h>

#include "base/text.hpp"
#include "session/actions.hpp"

namespace lateral::ui {
namespace {

/// The key's name as a command's shortcut has it, in lower case: "left" or "space".
std::string shortcut_name(const Key& key) {
  return key.name == " " ? "space" : text::lower(text::replace_all(key.name, "Arrow", ""));
}

}  // namespace

std::optional<session::Command> command_for(const Key& key) {
  const std::string chord =
      text::format("{}{}{}", key.command ? "ctrl+" : "", key.shift ? "shift+" : "", shortcut_name(key));
  for (const session::CommandInfo& info : session::all_commands()) {
    if (!info.shortcut.empty() && text::lower(info.shortcut) == chord) return info.command;
  }
  return {};
}

bool pass_to_imgui(const Key& key) {
  ImGuiIO& io = ImGui::GetIO();
  const std::string name = shortcut_name(key);
  if (!io.WantTextInput && (key.command || name.size() == 1)) return false;
  for (int code = ImGuiKey_Tab; code <= ImGuiKey_Z; ++code) {
    const auto imgui_key = static_cast<ImGuiKey>(code);
    if (text::lower(text::replace_all(ImGui::GetKeyName(imgui_key), "Arrow", "")) != name) continue;
    for (const bool down : {true, false}) {
      io.AddKeyEvent(ImGuiMod_Ctrl, down && key.command);
      io.AddKeyEvent(ImGuiMod_Shift, down && key.shift);
      io.AddKeyEvent(imgui_key, down);
    }
    return true;
  }
  return false;
}

}  // namespace lateral::ui
