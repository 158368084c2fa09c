#pragma once

#include <string_view>
#include <vector>

#include "figure/figure.hpp"

namespace lateral::masks {

/// Reads what a drag writes: x_y_x_y… Throws BadInput.
std::vector<figure::Point> read_points(std::string_view numbers);

}  // namespace lateral::masks
