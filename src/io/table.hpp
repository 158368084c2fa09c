#pragma once

#include "io/table_records.hpp"

namespace lateral::io {

/// A CSV file as people save it: with commas, semicolons, tabs or bars, decimal points or commas, and perhaps a title.
class Table {
 public:
  static constexpr int max_rows = 200'000;
  static constexpr int max_columns = 2000;
  static constexpr std::size_t max_bytes = 50 << 20;

  /// What most of a column's values are.
  enum class Kind { numbers, text, empty };

  struct Column {
    std::string name;  ///< "column 3" if the file gives none.
    Kind kind = Kind::empty;
    bool named = false;   ///< The file gives the column a name.
    bool varies = false;  ///< The column has at least two different values.
    int filled = 0;       ///< How many of its values are not missing.
  };

  /// Throws BadInput if the file is not a table. The message names the line and says how to mend it.
  explicit Table(std::string_view bytes);

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] std::string_view cell(int row, int column) const { return records_.cell(first_record_ + row, column); }

  /// Returns a column's values, with NaN for those that are missing. Throws BadInput if a cell is not a number, or
  /// could be read as two different numbers.
  [[nodiscard]] std::vector<double> numbers(int column) const;

  /// Returns the start of a message about a cell: `Line 7: "abc" in "mass"`.
  [[nodiscard]] std::string cite(int row, int column) const;

  /// Returns sentences that tell the user what the reader assumed, such as that a title was skipped.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  /// How many of a column's numbers can be read only with a decimal point, and how many only with a decimal comma.
  struct DecimalMarkCounts {
    int points = 0;
    int commas = 0;
  };

  void read_header();
  void check_rows();
  void classify_columns();
  [[nodiscard]] char decimal_mark(int column) const;

  char separator_ = ',';
  CsvRecords records_;
  int first_record_ = 0;  ///< The record that is row 0.
  int rows_ = 0;
  std::vector<Column> columns_;
  std::vector<DecimalMarkCounts> mark_counts_;
  std::vector<std::string> notes_;
};

}  // namespace lateral::io
