#pragma once

#include "figure/canvas.hpp"

namespace lateral::ui {

/// Renders text in a platform's own fonts. It is used for lines with characters that Lateral's fonts lack.
class Typesetter {
 public:
  virtual ~Typesetter() = default;

  [[nodiscard]] virtual float width_of(std::string_view text, const figure::TextStyle& type) const = 0;

  /// Returns an image with the line of text at its centre. `density` is the number of pixels in one layout unit.
  [[nodiscard]] virtual figure::Image render(std::string_view text, const figure::TextStyle& type, int rows,
                                             int columns, float density) const = 0;
};

}  // namespace lateral::ui
