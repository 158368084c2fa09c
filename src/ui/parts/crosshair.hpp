#pragma once

#include "ui/parts/ui.hpp"

namespace lateral::ui {

/// The position of the crosshair, if it is in this card's figure.
std::optional<Point> crosshair_position(const Ui& ui, const std::string& card_key, Rect area);

/// Handles the keys for a figure that has the focus and was the last control to be added. `hit` is what lies under the
/// crosshair.
void handle_crosshair_keys(Ui& ui, const std::string& card_key, Rect area, const figure::Hit& hit, bool pressed);

}  // namespace lateral::ui
