#pragma once

#include <string>

#include "figure/slide.hpp"

namespace lateral::figure {

/// The figure as a slide.
std::string to_svg(const Figure& figure, const SlideOptions& options);

/// Text that stays text in XML or HTML, between tags or in double quotes.
std::string escape_markup(std::string_view text);

}  // namespace lateral::figure
