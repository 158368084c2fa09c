// Finds which of a table's columns hold numbers, and which decimal mark they use.
#include <limits>

#include "base/error.hpp"
#include "io/table.hpp"
#include "io/table_cell.hpp"

namespace lateral::io {

namespace {

/// Stands for the decimal mark of a column when nothing in the table reveals it.
constexpr char unknown_mark = '?';

}  // namespace

void Table::classify_columns() {
  mark_counts_.resize(columns_.size());
  for (int index = 0; Column& column : columns_) {
    DecimalMarkCounts& marks = mark_counts_[index];
    int numbers = 0;
    int words = 0;
    std::string_view first;
    for (int row = 0; row < rows_; ++row) {
      const std::string_view value = cell(row, index);
      if (is_missing(value)) continue;
      if (column.filled++ == 0) first = value;
      column.varies = column.varies || value != first;
      const bool with_point = read_number(value, '.').has_value();
      const bool with_comma = read_number(value, ',').has_value();
      if (with_point != with_comma) ++(with_point ? marks.points : marks.commas);
      if (with_point || with_comma) {
        ++numbers;
      } else if (!is_missing_number(value)) {
        ++words;
      }
    }
    if (numbers + words > 0) column.kind = numbers > words ? Kind::numbers : Kind::text;
    if (column.kind != Kind::numbers) marks = {};
    ++index;
  }
}

// "1,234" and "1.234" can be read either way. The column's other values decide, or else the rest of the table.
char Table::decimal_mark(int column) const {
  const DecimalMarkCounts& in_column = mark_counts_[column];
  if (in_column.points + in_column.commas > 0) return in_column.points >= in_column.commas ? '.' : ',';
  DecimalMarkCounts in_table;
  for (const DecimalMarkCounts& marks : mark_counts_)
    in_table = {in_table.points + marks.points, in_table.commas + marks.commas};
  if ((in_table.points > 0) == (in_table.commas > 0)) return unknown_mark;
  return in_table.points > 0 ? '.' : ',';
}

std::vector<double> Table::numbers(int column) const {
  const char found_mark = decimal_mark(column);
  const char mark = found_mark == unknown_mark ? '.' : found_mark;
  std::vector values(rows_, std::numeric_limits<double>::quiet_NaN());
  for (int row = 0; row < rows_; ++row) {
    const std::string_view value = cell(row, column);
    if (is_missing_number(value)) continue;
    const auto number = read_number(value, mark);
    if (!number && is_number(value)) {
      throw BadInput("{} does not fit the decimal {}s of the other rows. Write all the numbers one way.",
                     cite(row, column), mark == '.' ? "point" : "comma");
    }
    if (!number) {
      throw BadInput("{} is not a number. Correct it, empty the cell, or choose other columns.", cite(row, column));
    }
    // Where commas separate the cells, a point is a decimal point.
    if (found_mark == unknown_mark && value.find_first_of(separator_ == ',' ? "," : ",.") != std::string_view::npos) {
      throw BadInput("{} could be {} or {}. Write it without a thousands mark, or with a fourth decimal.",
                     cite(row, column), text::exact(*number), text::exact(read_number(value, ',').value_or(0)));
    }
    values[row] = *number;
  }
  return values;
}

}  // namespace lateral::io
