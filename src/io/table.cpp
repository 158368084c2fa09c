// Finds the table in a file: its separator, its header and its rows.
#include "io/table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "io/table_cell.hpp"

namespace lateral::io {

namespace {

/// How many rows are examined to find the separator and the header.
constexpr int sample_rows = 100;

struct CommonWidth {
  int value = 0;
  int count = 0;
};

/// Returns the commonest width above 1 among the first rows, as `measure` gives it. The larger width wins a tie.
CommonWidth commonest_width(const CsvRecords& records, int (CsvRecords::*measure)(int) const) {
  std::vector<int> values(std::min(records.size(), sample_rows));
  for (int row = 0; int& value : values) value = (records.*measure)(row++);
  CommonWidth best;
  for (const int value : values) {
    const auto count = static_cast<int>(std::ranges::count(values, value));
    if (value > 1 && std::pair(count, value) > std::pair(best.count, best.value)) best = {value, count};
  }
  return best;
}

// Returns the separator that gives the most rows of equal width. A comma loses a tie, because commas also occur in
// numbers and prose.
char find_separator(std::string_view text) {
  char best = ',';
  int best_count = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    const int count =
        commonest_width(CsvRecords(text.substr(0, 1 << 20), separator, sample_rows), &CsvRecords::width).count;
    if (count > best_count) best = separator;
    best_count = std::max(best_count, count);
  }
  return best;
}

std::string_view as_text(std::string_view bytes) {
  if (bytes.size() > Table::max_bytes) throw BadInput("The table is larger than 50 MB, which is the limit.");
  if (!text::is_utf8_without_nul(bytes)) {
    throw BadInput("This file is not text in UTF-8. Save a table as “CSV UTF-8”; pictures are for the masks lab.");
  }
  return text::without_byte_order_mark(bytes);
}

int filled_cells(const CsvRecords& records, int row) {
  int count = 0;
  for (int column = 0; column < records.trimmed_width(row); ++column)
    count += records.cell(row, column).empty() ? 0 : 1;
  return count;
}

/// Whether a row holds the columns' names. It does if it has a word above a number, or has no numbers at all, or counts
/// 0, 1, 2, … as the default names of pandas do.
bool is_header(const CsvRecords& records, int row) {
  bool any_number = false;
  bool counts_from_zero = true;
  for (int column = 0; column < records.trimmed_width(row); ++column) {
    const std::string_view cell = records.cell(row, column);
    const bool number = is_number(cell);
    const bool above_number = row + 1 < records.size() && is_number(records.cell(row + 1, column));
    if (!number && !is_missing_number(cell) && above_number) return true;
    any_number = any_number || number;
    counts_from_zero = counts_from_zero && cell == std::to_string(column);
  }
  return !any_number || (counts_from_zero && records.trimmed_width(row) > 2);
}

/// Whether the last row starts with a word such as "Total", and no other row does.
bool ends_in_totals(const Table& table) {
  const int last = table.rows() - 1;
  const std::string word = text::lower(table.cell(last, 0));
  if (word != "total" && word != "totals" && word != "grand total" && word != "sum") return false;
  for (int row = 0; row < last; ++row) {
    if (text::lower(table.cell(row, 0)) == word) return false;
  }
  return last > 0;
}

[[noreturn]] void refuse_width(const CsvRecords& records, int row, int width) {
  const bool too_wide = records.trimmed_width(row) > width;
  throw BadInput("Line {}, which starts with {}, has {} cell{} where the table has {}. {}", records.line(row),
                 text::quote(records.cell(row, 0)), too_wide ? records.trimmed_width(row) : records.width(row),
                 records.width(row) == 1 ? "" : "s", width,
                 too_wide ? "Name every column, and put quotes round any value that holds the separator."
                          : "Complete the line or remove it.");
}

}  // namespace

Table::Table(std::string_view bytes) {
  const std::string_view text = as_text(bytes);
  separator_ = find_separator(text);
  records_ = CsvRecords(text, separator_, max_rows + sample_rows + 2);
  if (!records_.error().empty()) throw BadInput("{}", records_.error());
  if (records_.size() == 0) throw BadInput("The file is empty.");
  read_header();
  check_rows();
  classify_columns();
}

void Table::read_header() {
  const int usual_width = commonest_width(records_, &CsvRecords::trimmed_width).value;
  if (usual_width == 0) {
    throw BadInput("The table has only one column. Separate its columns with commas, semicolons or tabs.");
  }
  const int last = std::min(records_.size(), sample_rows);
  const auto is_title = [&](int row) {
    return records_.trimmed_width(row) < usual_width || 2 * filled_cells(records_, row) <= usual_width;
  };
  int top = 0;
  while (top < last && is_title(top)) ++top;
  if (top == last) top = 0;

  const bool header = is_header(records_, top);
  // If no header follows the skipped lines, the last skipped line may be an incomplete header or an incomplete row of
  // data, so it is refused instead of being dropped as a title.
  if (!header && top > 0 && filled_cells(records_, top - 1) > 1) {
    throw BadInput("Line {} does not name all {} columns. Give each a name, or remove the line.",
                   records_.line(top - 1), usual_width);
  }
  if (top > 0)
    notes_.push_back(text::format("The table starts at line {}; the text above was skipped.", records_.line(top)));
  if (!header) {
    notes_.push_back(
        text::format("Line {} holds numbers, so it was read as data and not as names.", records_.line(top)));
  }

  const int width = header ? records_.trimmed_width(top) : records_.width(top);
  if (width > max_columns) throw BadInput("The table has more than 2,000 columns, which is the limit.");
  for (int column = 0; column < width; ++column) {
    const std::string_view name = header ? records_.cell(top, column) : "";
    columns_.push_back(
        {.name = name.empty() ? text::format("column {}", column + 1) : std::string(name), .named = !name.empty()});
  }
  first_record_ = header ? top + 1 : top;
  rows_ = records_.size() - first_record_;
}

void Table::check_rows() {
  if (rows_ > max_rows) throw BadInput("The table has more than 200,000 rows, which is the limit.");
  if (rows_ == 0) throw BadInput("The table has column names but no rows.");
  if (ends_in_totals(*this)) {
    notes_.push_back(text::format("Line {} holds totals, and was left out.", records_.line(first_record_ + --rows_)));
  }
  const auto width = static_cast<int>(columns_.size());
  for (int row = first_record_; row < first_record_ + rows_; ++row) {
    if (records_.trimmed_width(row) > width || records_.width(row) < width) refuse_width(records_, row, width);
  }
}

std::string Table::cite(int row, int column) const {
  return text::format("Line {}: {} in {}", records_.line(first_record_ + row), text::quote(cell(row, column)),
                      text::quote(columns_[column].name));
}

}  // namespace lateral::io
