// Finds the table in a file: its separator, its header and its rows.
#include "io/table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "io/table_cell.hpp"

namespace lateral::io {

namespace {

/// How many rows decide the layout.
constexpr int sample_rows = 100;

struct Mode {
  int value = 0;
  int count = 0;
};

/// The commonest width or reach above 1 in the first rows, or the larger of two that are as common.
Mode commonest(const Records& records, int (Records::*measure)(int) const) {
  std::vector<int> values(std::min(records.size(), sample_rows));
  for (int row = 0; int& value : values) value = (records.*measure)(row++);
  Mode best;
  for (const int value : values) {
    const auto count = static_cast<int>(std::ranges::count(values, value));
    if (value > 1 && std::pair(count, value) > std::pair(best.count, best.value)) best = {value, count};
  }
  return best;
}

// Commas lose a tie, since they also come in numbers and prose.
char find_separator(std::string_view text) {
  char best = ',';
  int most = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    const int count = commonest(Records(text.substr(0, 1 << 20), separator, sample_rows), &Records::width).count;
    if (count > most) best = separator;
    most = std::max(most, count);
  }
  return best;
}

std::string_view as_text(std::string_view bytes) {
  if (bytes.size() > Table::most_bytes) throw BadInput("The table is larger than 50 MB, which is the limit.");
  if (!text::is_plain(bytes)) {
    throw BadInput("This file is not text in UTF-8. Save a table as “CSV UTF-8”; pictures are for the masks lab.");
  }
  return text::without_byte_order_mark(bytes);
}

int filled_cells(const Records& records, int row) {
  int count = 0;
  for (int column = 0; column < records.reach(row); ++column) count += records.cell(row, column).empty() ? 0 : 1;
  return count;
}

/// Names have no numbers among them, or have a word above a number, or count 0, 1, 2 as those of pandas do.
bool is_header(const Records& records, int row) {
  bool any_number = false;
  bool counts = true;
  for (int column = 0; column < records.reach(row); ++column) {
    const std::string_view cell = records.cell(row, column);
    const bool number = is_number(cell);
    const bool above_number = row + 1 < records.size() && is_number(records.cell(row + 1, column));
    if (!number && !is_missing_number(cell) && above_number) return true;
    any_number = any_number || number;
    counts = counts && cell == std::to_string(column);
  }
  return !any_number || (counts && records.reach(row) > 2);
}

/// The last row starts with a word such as "Total", and no other row does.
bool ends_in_totals(const Table& table) {
  const int last = table.rows() - 1;
  const std::string word = text::lower(table.cell(last, 0));
  if (word != "total" && word != "totals" && word != "grand total" && word != "sum") return false;
  for (int row = 0; row < last; ++row) {
    if (text::lower(table.cell(row, 0)) == word) return false;
  }
  return last > 0;
}

[[noreturn]] void refuse_width(const Records& records, int row, int width) {
  const bool over = records.reach(row) > width;
  throw BadInput("Line {}, which starts with {}, has {} cell{} where the table has {}. {}", records.line(row),
                 text::quote(records.cell(row, 0)), over ? records.reach(row) : records.width(row),
                 records.width(row) == 1 ? "" : "s", width,
                 over ? "Name every column, and put quotes round any value that holds the separator."
                      : "Complete the line or remove it.");
}

}  // namespace

Table::Table(std::string_view bytes) {
  const std::string_view text = as_text(bytes);
  separator_ = find_separator(text);
  records_ = Records(text, separator_, most_rows + sample_rows + 2);
  if (!records_.fault().empty()) throw BadInput("{}", records_.fault());
  if (records_.size() == 0) throw BadInput("The file is empty.");
  read_header();
  check_rows();
  survey();
}

void Table::read_header() {
  const int usual = commonest(records_, &Records::reach).value;
  if (usual == 0) {
    throw BadInput("The table has only one column. Separate its columns with commas, semicolons or tabs.");
  }
  const int last = std::min(records_.size(), sample_rows);
  const auto is_title = [&](int row) {
    return records_.reach(row) < usual || 2 * filled_cells(records_, row) <= usual;
  };
  int top = 0;
  while (top < last && is_title(top)) ++top;
  if (top == last) top = 0;

  const bool header = is_header(records_, top);
  // What was skipped may then be a header or a row that lacks a cell.
  if (!header && top > 0 && filled_cells(records_, top - 1) > 1) {
    throw BadInput("Line {} does not name all {} columns. Give each a name, or remove the line.",
                   records_.line(top - 1), usual);
  }
  if (top > 0)
    notes_.push_back(text::format("The table starts at line {}; the text above was skipped.", records_.line(top)));
  if (!header) {
    notes_.push_back(
        text::format("Line {} holds numbers, so it was read as data and not as names.", records_.line(top)));
  }

  const int width = header ? records_.reach(top) : records_.width(top);
  if (width > most_columns) throw BadInput("The table has more than 2,000 columns, which is the limit.");
  for (int column = 0; column < width; ++column) {
    const std::string_view name = header ? records_.cell(top, column) : "";
    columns_.push_back(
        {.name = name.empty() ? text::format("column {}", column + 1) : std::string(name), .named = !name.empty()});
  }
  first_ = header ? top + 1 : top;
  rows_ = records_.size() - first_;
}

void Table::check_rows() {
  if (rows_ > most_rows) throw BadInput("The table has more than 200,000 rows, which is the limit.");
  if (rows_ == 0) throw BadInput("The table has column names but no rows.");
  if (ends_in_totals(*this)) {
    notes_.push_back(text::format("Line {} holds totals, and was left out.", records_.line(first_ + --rows_)));
  }
  const auto width = static_cast<int>(columns_.size());
  for (int row = first_; row < first_ + rows_; ++row) {
    if (records_.reach(row) > width || records_.width(row) < width) refuse_width(records_, row, width);
  }
}

std::string Table::cite(int row, int column) const {
  return text::format("Line {}: {} in {}", records_.line(first_ + row), text::quote(cell(row, column)),
                      text::quote(columns_[column].name));
}

}  // namespace lateral::io
