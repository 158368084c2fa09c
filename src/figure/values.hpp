#pragma once

#include "figure/figure.hpp"

namespace lateral::figure {

/// Part of a figure as a table of numbers, for screen readers.
struct ValueTable {
  std::string title;
  std::vector<std::vector<std::string>> rows;  ///< The first row and the first column hold headings.
};

/// Returns a table for each named line, set of dots, picture and surface. Long tables keep only some evenly spread rows
/// and columns, so that they are short enough to listen to.
std::vector<ValueTable> tabulate(const Figure& figure);

}  // namespace lateral::figure
