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
std::string to_svg(const Figure& figure, const SvgOptions& options);

}  // namespace lateral::figure
