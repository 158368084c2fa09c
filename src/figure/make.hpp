#pragma once

#include <span>

#include "figure/figure.hpp"

/// Shorthands for describing figures.
namespace lateral::figure {

inline ThemeColour run_colour(int run, float opacity = 1) {
  return {.role = ThemeColour::Role::run, .index = run, .opacity = opacity};
}

/// Returns at most `max_count` evenly spread indices below `count`, including the first and the last.
std::vector<int> evenly_spread_indices(int count, int max_count);

/// Returns the largest absolute value, ignoring NaNs.
float max_magnitude(std::span<const float> values);

/// Returns a diverging scale from −extent to extent.
Scale signed_scale(float extent, std::string label);

/// Returns a plot that shows only a picture, with row 0 at the top and the pixels' centres at whole numbers.
Plot picture_plot(Grid grid, std::string title = {});

/// Sets a plot's y axis to hold all its lines, bands and dots, with a margin.
void fit_y_axis(Plot& plot);

/// Gives the panels one y axis that covers all their ranges. Every panel must be a plot.
void share_y_axes(std::span<Panel* const> panels);

}  // namespace lateral::figure
