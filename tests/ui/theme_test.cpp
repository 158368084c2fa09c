#include "ui/toolkit/theme.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace lateral::ui;

namespace {

/// The contrast ratio of two colours, as WCAG 2 defines it.
double contrast(Colour a, Colour b) {
  const auto linear = [](int level) {
    const double fraction = level / 255.0;
    return fraction <= 0.04045 ? fraction / 12.92 : std::pow((fraction + 0.055) / 1.055, 2.4);
  };
  const auto luminance = [&](Colour c) {
    return 0.2126 * linear(c.red) + 0.7152 * linear(c.green) + 0.0722 * linear(c.blue) + 0.05;
  };
  return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

}  // namespace

TEST_CASE("text has the contrast that WCAG AA asks for, in both themes") {
  for (const Theme& theme : {light_theme(), dark_theme()}) {
    for (const Colour colour : {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.danger}) {
      CHECK(contrast(colour, theme.background) >= 4.5);
      CHECK(contrast(colour, mix(theme.paper, colour, 0.12F)) >= 4.5);
    }
    for (const Colour run : theme.runs) CHECK(contrast(run, theme.paper) >= 4.5);
    CHECK(contrast(theme.accent, theme.tint) >= 4.5);
    CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
  }
}
