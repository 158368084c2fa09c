#pragma once

#include <optional>

#include "ui/screen.hpp"

namespace lateral::ui {

/// The command that has this key as its shortcut, if any.
std::optional<session::Command> command_for(const Key& key);

/// Presses and releases the key in ImGui, which uses keys to move the focus and to edit text. Returns false if ImGui
/// has no use for the key.
bool pass_to_imgui(const Key& key);

}  // namespace lateral::ui
