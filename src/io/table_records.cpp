#include "io/table_records.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::io {

namespace {

/// Reads cells as RFC 4180 defines them, but allows any line ends, and spaces around the quotes.
struct CsvCursor {
  std::string_view rest;
  char separator = ',';
  int line = 1;

  bool take(char letter) {
    const bool found = rest.starts_with(letter);
    if (found) rest.remove_prefix(1);
    return found;
  }

  bool take_line_end() {
    const bool carriage_return = take('\r');
    const bool found = take('\n') || carriage_return;
    if (found) ++line;
    return found;
  }

  std::string_view take_unquoted() {
    const auto ends_cell = [&](char letter) { return letter == separator || letter == '\n' || letter == '\r'; };
    const std::string_view cell = rest.substr(0, std::ranges::find_if(rest, ends_cell) - rest.begin());
    rest.remove_prefix(cell.size());
    return text::trim(cell);
  }

  std::string take_quoted() {
    const int first_line = line;
    const std::string_view start = rest;
    std::string cell;
    while (!rest.empty()) {
      if (const std::string_view before = rest; take_line_end()) {
        cell += before.substr(0, before.size() - rest.size());
      } else if (!take('"')) {
        cell += rest.front();
        rest.remove_prefix(1);
      } else if (take('"')) {
        cell += '"';
      } else if (take_unquoted().empty()) {
        return cell;
      } else {
        break;
      }
    }
    throw BadInput(
        "Line {}: the quote before {} is not closed at the end of its cell. Close it, and double any "
        "quotes inside.",
        first_line, text::quote(start.substr(0, start.find_first_of("\r\n"))));
  }

  void append_cell(std::string& cells) {
    while (take(' ')) {
    }
    if (take('"')) {
      cells += text::trim(take_quoted());
    } else {
      cells += take_unquoted();
    }
  }
};

}  // namespace

CsvRecords::CsvRecords(std::string_view text, char separator, int max_rows) {
  CsvCursor cursor{text, separator};
  try {
    while (!cursor.rest.empty() && size() < max_rows) {
      Row row{.line = cursor.line, .first = static_cast<int>(cell_offsets_.size()) - 1};
      for (bool more = true; more; more = cursor.take(separator)) {
        cursor.append_cell(cells_);
        ++row.width;
        if (cells_.size() > cell_offsets_.back()) row.trimmed_width = row.width;
        cell_offsets_.push_back(static_cast<std::uint32_t>(cells_.size()));
      }
      cursor.take_line_end();
      cell_offsets_.resize(row.first + row.trimmed_width + 1);
      if (row.trimmed_width > 0) rows_.push_back(row);
    }
  } catch (const BadInput& refusal) {
    error_ = refusal.what();
  }
}

std::string_view CsvRecords::cell(int row, int column) const {
  if (column >= trimmed_width(row)) return {};
  const int index = rows_[row].first + column;
  return std::string_view(cells_).substr(cell_offsets_[index], cell_offsets_[index + 1] - cell_offsets_[index]);
}

}  // namespace lateral::io
