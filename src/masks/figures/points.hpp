#pragma once

#include <string_view>
#include <vector>

#include "figure/figure.hpp"

namespace lateral::masks {

/// Reads a list of points in the form that a drag writes: x_y_x_y… Throws BadInput if the text has any other form.
std::vector<figure::Point> read_points(std::string_view numbers);

}  // namespace lateral::masks
