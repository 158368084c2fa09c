#pragma once

#include "figure/canvas.hpp"

namespace lateral::ui {

/// A platform's own fonts, for lines with letters that the screen's typefaces lack.
class Typesetter {
 public:
  virtual ~Typesetter() = default;

  [[nodiscard]] virtual float width_of(std::string_view text, const figure::Type& type) const = 0;

  /// A picture with the line in its middle, at `density` pixels to the unit.
  [[nodiscard]] virtual figure::Image set(std::string_view text, const figure::Type& type, int rows, int columns,
                                          float density) const = 0;
};

}  // namespace lateral::ui
