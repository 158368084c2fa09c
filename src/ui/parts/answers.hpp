#pragma once

#include "ui/parts/ui.hpp"

/// Answers as they are shown for reading, both before they are handed in and after.
namespace lateral::ui {

/// Draws an answer's text beside a bar, and adds it as a status with this name.
void draw_quoted_answer(Ui& ui, Rect& remaining, const std::string& name, const std::string& text);

/// Draws the question, the answer, and whether the solution had been shown first. `index` makes the names unique.
void draw_question_and_answer(Ui& ui, Rect& remaining, const session::Answer& answer, int index);

}  // namespace lateral::ui
