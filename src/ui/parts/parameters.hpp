#pragma once

#include "ui/parts/ui.hpp"

/// Controls that are made from the declarations of parameters.
namespace lateral::ui {

/// Draws a parameter's control with its label, symbol and help, for the panel of controls.
void draw_parameter(Ui& ui, Rect& remaining, const Parameter& parameter);

/// An inline parameter has its label and its control on one line, as on a figure's card.
float width_of_inline_parameter(Ui& ui, const Parameter& parameter);
void draw_inline_parameter(Ui& ui, Rect area, const Parameter& parameter);

/// The options and the current value of a parameter that is a choice.
Choices<Value> choices_of(const Ui& ui, const Parameter& parameter);

}  // namespace lateral::ui
