#pragma once

#include <optional>

#include "ui/screen.hpp"

namespace lateral::ui {

/// The name of the action whose shortcut this is.
std::optional<session::Command> command_for(const Key& key);

/// Presses and releases the key in ImGui, for its focus and its text box. False if ImGui has no use for it.
bool pass_to_imgui(const Key& key);

}  // namespace lateral::ui
