#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::io {

/// The rows of a CSV file that are not blank, with their cells unquoted and trimmed.
class CsvRecords {
 public:
  CsvRecords() = default;

  /// Reads up to `max_rows` rows. A quote that is not closed ends the reading, and error() then describes it.
  CsvRecords(std::string_view text, char separator, int max_rows);

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  /// Returns the line of the file on which a row starts, counted from 1.
  [[nodiscard]] int line(int row) const { return rows_[row].line; }
  [[nodiscard]] int width(int row) const { return rows_[row].width; }

  /// Returns a row's number of cells, not counting empty cells at its end.
  [[nodiscard]] int trimmed_width(int row) const { return rows_[row].trimmed_width; }

  /// Returns a cell's text, which is empty past the end of the row.
  [[nodiscard]] std::string_view cell(int row, int column) const;

  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  struct Row {
    int line = 0;
    int first = 0;  ///< The index of the row's first cell in `cell_offsets_`.
    int width = 0;
    int trimmed_width = 0;
  };

  std::string cells_;                           ///< The text of all the cells, end to end.
  std::vector<std::uint32_t> cell_offsets_{0};  ///< Where each cell starts in `cells_`, and where the last one ends.
  std::vector<Row> rows_;
  std::string error_;
};

}  // namespace lateral::io
