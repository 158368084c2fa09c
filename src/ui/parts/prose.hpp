#pragma once

#include "lesson/lesson.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {

/// A lesson's blocks, taken off the top of `flow`. Its phrases are the controls `name`:1, `name`:2 and so on.
void draw_prose(Ui& ui, Rect& flow, std::span<const lesson::Block> blocks, std::string_view name);

}  // namespace lateral::ui
