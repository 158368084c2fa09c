#pragma once

#include "figure/draw.hpp"

namespace lateral::figure {

struct SlideOptions {
  float width = 1280;
  float height = 720;
  std::string link;  ///< The link to the experiment, which is stored in the file's metadata.
  Camera camera;
  bool heat_maps = false;  ///< Surfaces are drawn as heat maps.
  bool dark = false;
};

/// Draws a figure with its title and caption, ready for a slide.
void draw_slide(const Figure& figure, Canvas& canvas, const SlideOptions& options);

/// Returns a caption without the sentences that ask the reader to click or drag, which a slide does not allow.
std::string slide_caption(std::string_view caption);

}  // namespace lateral::figure
