#pragma once

#include <emscripten/val.h>

#include "session/worksheet.hpp"
#include "ui/toolkit/theme.hpp"

/// What the page needs to show a worksheet as HTML that matches the canvas. web/core.d.ts describes these objects.
namespace lateral::browser {

emscripten::val to_object(const session::Worksheet& sheet);

/// The theme's colours, by the names of their CSS variables.
emscripten::val to_object(const ui::Theme& theme);

}  // namespace lateral::browser
