#pragma once

#include <string>

#include "figure/slide.hpp"

namespace lateral::figure {

/// Returns the figure as an SVG slide.
std::string to_svg(const Figure& figure, const SlideOptions& options);

/// Escapes text for XML or HTML, where it may go between tags or in double quotes.
std::string escape_markup(std::string_view text);

}  // namespace lateral::figure
