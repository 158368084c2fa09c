#pragma once

#include "figure/slide.hpp"
#include "ui/typesetter.hpp"

namespace lateral::ui {

/// Returns the slide that figure::to_svg() makes, as a PNG file at twice the width and height. It needs a current
/// OpenGL context, and may be called while a frame is being laid out.
std::string to_png(const figure::Figure& figure, const figure::SlideOptions& options, const Typesetter* typesetter);

}  // namespace lateral::ui
