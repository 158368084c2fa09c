#pragma once

#include <optional>
#include <string_view>

/// What one cell of a table may mean.
namespace lateral::io {

/// Whether a cell is empty, or holds a word for "not known" such as NA.
bool is_missing(std::string_view cell);

/// Whether a cell counts as missing in a column of numbers. That includes text, such as a dash, that could name a class
/// in another column.
bool is_missing_number(std::string_view cell);

/// Returns the number in a cell, if `mark` (a point or a comma) is the decimal mark. Thousands separators are allowed.
std::optional<double> read_number(std::string_view cell, char mark);

/// Whether a cell holds a number with either decimal mark.
bool is_number(std::string_view cell);

}  // namespace lateral::io
