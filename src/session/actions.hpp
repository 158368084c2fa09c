#pragma once

#include <span>
#include <string_view>

namespace lateral::session {

struct State;
enum class Phase;

/// Something that a user can do, by whatever means: the canvas, the keyboard or the page's HTML.
struct Action {
  std::string_view name;
  std::string_view label;
  std::string_view argument;  ///< What it takes, in words. Empty if nothing.
  std::string_view key;       ///< Its shortcut, as in "Space", "Right", "R" or "Ctrl+Shift+Z". Empty if none.
  void (*perform)(State& state, std::string_view argument, Phase phase) = nullptr;
};

std::span<const Action> actions();

}  // namespace lateral::session
