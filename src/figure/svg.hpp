#pragma once

#include <string>

#include "figure/draw.hpp"

namespace lateral::figure {

struct SvgOptions {
  float width = 1280;
  float height = 720;
  std::string link;  ///< Carried in the file's metadata.
  Camera camera;
  bool heat_maps = false;  ///< In place of 3-D surfaces.
  bool dark = false;
};

/// The figure with its title and caption, ready for a slide.
void draw_slide(const Figure& figure, Canvas& canvas, const SvgOptions& options);
std::string to_svg(const Figure& figure, const SvgOptions& options);

/// Text that stays text in XML or HTML, between tags or in double quotes.
std::string escape_markup(std::string_view text);

}  // namespace lateral::figure
