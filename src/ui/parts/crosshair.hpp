#pragma once

#include "ui/parts/ui.hpp"

namespace lateral::ui {

/// The position of the crosshair, if it is in this card's figure.
std::optional<Point> crosshair_position(const Ui& ui, const std::string& card_key, Rect area);

/// Handles the keys for the figure that has the keyboard's focus. Call it right after Toolkit::add_control() for that
/// figure. `hit` is what lies under the crosshair, and `pressed` is true if Enter or Space has just been pressed.
void handle_crosshair_keys(Ui& ui, const std::string& card_key, Rect area, const figure::Hit& hit, bool pressed);

}  // namespace lateral::ui
