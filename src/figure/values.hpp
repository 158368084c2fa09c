#pragma once

#include "figure/figure.hpp"

namespace lateral::figure {

/// Part of a figure as numbers, for those who cannot see it.
struct ValueTable {
  std::string title;
  std::vector<std::vector<std::string>> rows;  ///< The first holds the headings, and so does each row's first cell.
};

/// A table for each named line, set of dots, picture and surface, thinned to what can be listened to.
std::vector<ValueTable> tabulate(const Figure& figure);

}  // namespace lateral::figure
