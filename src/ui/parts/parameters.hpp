#pragma once

#include "ui/parts/ui.hpp"

/// Controls, made from the parameter table.
namespace lateral::ui {

/// With its name, symbol and help, for the column.
void draw_parameter(Ui& ui, Rect& flow, const Parameter& parameter);

/// On one line, for a figure's card.
float width_in_line(Ui& ui, const Parameter& parameter);
void draw_in_line(Ui& ui, Rect area, const Parameter& parameter);

/// A choice parameter's options and present value.
Choices<Value> choices_of(const Ui& ui, const Parameter& parameter);

}  // namespace lateral::ui
