#include "figure/palette.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/text.hpp"

namespace lateral::figure {
namespace {

Ramp ramp_through(std::initializer_list<std::uint32_t> list) {
  const std::span stops(list);
  Ramp ramp;
  for (std::size_t i = 0; i < ramp.size(); ++i) {
    const float position = static_cast<float>(i * (stops.size() - 1)) / (ramp.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    ramp[i] = mix(rgb(stops[below]), rgb(stops[below + 1]), position - below);
  }
  return ramp;
}

/// Smith and van der Walt's viridis, at nine stops.
Ramp viridis() {
  return ramp_through({0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725});
}

/// Returns a category's colour. The first seven are Okabe and Ito's, and later ones are lighter or darker versions.
Colour category(int index) {
  constexpr std::array hues{0x0072b2U, 0xe69f00U, 0x009e73U, 0xcc79a7U, 0x56b4e9U, 0xd55e00U, 0xd9c92eU};
  constexpr std::array lights{1.0F, 1.45F, 0.65F, 1.22F, 0.82F, 1.65F};
  const auto position = static_cast<std::size_t>(std::abs(index));
  return lit(rgb(hues[position % hues.size()]), lights[position / hues.size() % lights.size()]);
}

Colour opaque_colour(const Palette& palette, ThemeColour colour) {
  switch (colour.role) {
    case ThemeColour::Role::text: return palette.text;
    case ThemeColour::Role::muted: return palette.muted;
    case ThemeColour::Role::accent: return palette.accent;
    case ThemeColour::Role::positive: return palette.positive;
    case ThemeColour::Role::negative: return palette.negative;
    case ThemeColour::Role::run: return palette.runs[colour.index % palette.runs.size()];
    case ThemeColour::Role::paper: return palette.paper;
    case ThemeColour::Role::category: return category(colour.index);
  }
  std::unreachable();
}

}  // namespace

std::string to_css(Colour colour) {
  return text::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Colour mix(Colour from, Colour to, float fraction) {
  const auto blend = [&](int a, int b) { return static_cast<std::uint8_t>(std::lround(a + (b - a) * fraction)); };
  return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue), blend(from.alpha, to.alpha)};
}

Colour lit(Colour colour, float light) {
  return mix(colour, rgb(light > 1 ? 0xffffff : 0), std::abs(light - 1));
}

float level(const Scale& scale, float value) {
  const float fraction = (value - scale.low) / (scale.high - scale.low);
  return std::isnan(fraction) ? 0.5F : std::clamp(fraction, 0.0F, 1.0F);
}

Colour Palette::colour(ThemeColour colour) const {
  return opaque_colour(*this, colour).faded(std::clamp(colour.opacity, 0.0F, 1.0F));
}

Colour Palette::colour(const Scale& scale, float value) const {
  if (std::isnan(value)) return {};
  if (scale.map == Scale::Map::categorical) return category(static_cast<int>(std::clamp(value, 0.0F, 1e6F)));
  return ramp(scale)[static_cast<std::size_t>(level(scale, value) * 255.99F)];
}

const Palette& light_palette() {
  static const Palette palette{.paper = rgb(0xffffff),
                               .wash = rgb(0xf5f6fa),
                               .grid = rgb(0xe6e8ef),
                               .axis = rgb(0xb4b9c8),
                               .muted = rgb(0x5f667a),
                               .text = rgb(0x1a1e2e),
                               .accent = rgb(0x4a46d6),
                               .positive = rgb(0xcf4f1e),
                               .negative = rgb(0x2470b8),
                               .runs = {rgb(0x4a46d6), rgb(0xbc5a00), rgb(0x0b8476)},
                               .diverging = ramp_through({0x123c7c, 0x2470b8, 0x62a5d8, 0xb2d3ea, 0xf4f3f1, 0xfbcda2,
                                                          0xf2934f, 0xd4501e, 0x8c1d12}),
                               .sequential = viridis()};
  return palette;
}

const Palette& dark_palette() {
  static const Palette palette{.paper = rgb(0x1a1d28),
                               .wash = rgb(0x232735),
                               .grid = rgb(0x2f3445),
                               .axis = rgb(0x596078),
                               .muted = rgb(0xa0a7bc),
                               .text = rgb(0xeceef5),
                               .accent = rgb(0x9d9bff),
                               .positive = rgb(0xf59554),
                               .negative = rgb(0x62aef0),
                               .runs = {rgb(0x9d9bff), rgb(0xf5a33c), rgb(0x3cc9b4)},
                               .diverging = ramp_through({0xc4e6ff, 0x62aef0, 0x3277bd, 0x2a4a74, 0x282b36, 0x6e3d2a,
                                                          0xbf5a26, 0xf59554, 0xffddb0}),
                               .sequential = viridis()};
  return palette;
}

}  // namespace lateral::figure
