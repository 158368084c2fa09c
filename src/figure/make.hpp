#pragma once

#include <span>

#include "figure/figure.hpp"

/// Shorthands for describing figures.
namespace lateral::figure {

inline Ink run_ink(int run, float opacity = 1) {
  return {.role = Ink::Role::run, .index = run, .opacity = opacity};
}

/// At most `most` evenly spread indices below `count`, with the first and the last.
std::vector<int> thinned(int count, int most);

/// The largest absolute value, gaps aside.
float largest_size(std::span<const float> values);

/// A diverging scale with zero in its middle.
Scale signed_scale(float extent, std::string label);

/// A plot that is just a picture, the right way up: row 0 at the top, and pixel centres at whole numbers.
Plot picture_plot(Grid grid, std::string title = {});

/// Sets a plot's y axis to hold all its lines, bands and dots, with a margin.
void fit_y_axis(Plot& plot);

/// Gives panels that are all plots one y axis, which covers each of theirs.
void share_y_axes(std::span<Panel* const> panels);

}  // namespace lateral::figure
