#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "figure/figure.hpp"

namespace lateral::figure {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  [[nodiscard]] Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
  bool operator==(const Colour&) const = default;
};

/// Returns the opaque colour with these hexadecimal digits, as in rgb(0x4338ca).
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
          255};
}

/// Formats a colour as "#4338ca", without its alpha.
std::string to_css(Colour colour);

Colour mix(Colour from, Colour to, float fraction);

/// Darkens a colour if `light` is below 1, and lightens it if `light` is above 1. The surface shader does the same.
Colour lit(Colour colour, float light);

using Ramp = std::array<Colour, 256>;

/// A theme's colours. The ramps and the runs' colours stay distinct with each kind of colour blindness.
struct Palette {
  Colour paper;  ///< The background of figures.
  Colour wash;   ///< A background that differs slightly from `paper`, for tiles and floors.
  Colour grid;
  Colour axis;
  Colour muted;
  Colour text;
  Colour accent;
  Colour positive;
  Colour negative;
  std::array<Colour, 3> runs;
  Ramp diverging;
  Ramp sequential;

  [[nodiscard]] Colour colour(ThemeColour colour) const;

  /// Returns a value's colour on a scale, which is transparent for a NaN.
  [[nodiscard]] Colour colour(const Scale& scale, float value) const;
  [[nodiscard]] const Ramp& ramp(const Scale& scale) const {
    return scale.map == Scale::Map::diverging ? diverging : sequential;
  }
};

const Palette& light_palette();
const Palette& dark_palette();

/// Returns where a value lies on a scale, from 0 to 1.
float level(const Scale& scale, float value);

}  // namespace lateral::figure
