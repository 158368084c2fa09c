#pragma once

#include "lesson/lesson.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {

/// Draws blocks of a lesson's text. Its clickable phrases become the controls `name:1`, `name:2` and so on.
void draw_prose(Ui& ui, Rect& remaining, std::span<const lesson::Block> blocks, std::string_view name);

}  // namespace lateral::ui
