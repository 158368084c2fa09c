#pragma once

#include "ui/parts/ui.hpp"

namespace lateral::ui {

/// Where the keyboard points in an exhibit's figure, if it does.
std::optional<Point> crosshair_in(const Ui& ui, const std::string& exhibit, Rect area);

/// Answers the keys in the figure that was sensed last and has the focus. `hit` is what lies under the crosshair.
void follow_keys(Ui& ui, const std::string& exhibit, Rect area, const figure::Hit& hit, bool pressed);

}  // namespace lateral::ui
