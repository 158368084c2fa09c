#pragma once

#include <optional>
#include <string_view>

/// What one cell of a table may mean.
namespace lateral::io {

/// Empty, or a word for "not known", such as NA.
bool is_missing(std::string_view cell);

/// The same, or something that stands for a missing number but could name a class, such as a dash.
bool is_missing_number(std::string_view cell);

/// The number that a cell spells if `mark` (a point or a comma) is the decimal mark. Thousands may be set apart.
std::optional<double> read_number(std::string_view cell, char mark);

/// With either mark.
bool is_number(std::string_view cell);

}  // namespace lateral::io
