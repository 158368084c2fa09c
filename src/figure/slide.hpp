#pragma once

#include "figure/draw.hpp"

namespace lateral::figure {

struct SlideOptions {
  float width = 1280;
  float height = 720;
  std::string link;  ///< Carried in the file's metadata.
  Camera camera;
  bool heat_maps = false;  ///< In place of 3-D surfaces.
  bool dark = false;
};

/// The figure with its title and caption, ready for a slide.
void draw_slide(const Figure& figure, Canvas& canvas, const SlideOptions& options);

/// A caption without the sentences that ask for a pointer, which a slide does not have.
std::string slide_caption(std::string_view caption);

}  // namespace lateral::figure
