#pragma once

#include "io/table_records.hpp"

namespace lateral::io {

/// A CSV file as people save it: with commas, semicolons, tabs or bars, decimal points or commas, and perhaps a title.
class Table {
 public:
  static constexpr int most_rows = 200'000;
  static constexpr int most_columns = 2000;
  static constexpr std::size_t most_bytes = 50 << 20;

  /// What most of a column's values are.
  enum class Kind { numbers, text, empty };

  struct Column {
    std::string name;  ///< "column 3" if the file gives none.
    Kind kind = Kind::empty;
    bool named = false;
    bool varies = false;
    int filled = 0;  ///< How many of its values are not missing.
  };

  /// Throws BadInput, with the line and the remedy.
  explicit Table(std::string_view bytes);

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] std::string_view cell(int row, int column) const { return records_.cell(first_ + row, column); }

  /// A column's values, with NaN for those that are missing. Throws BadInput if one is no number, or could be two.
  [[nodiscard]] std::vector<double> numbers(int column) const;

  /// The start of a message about a cell: `Line 7: "abc" in "mass"`.
  [[nodiscard]] std::string cite(int row, int column) const;

  /// What was taken for granted: "The 2 lines above the column names were skipped."
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  /// How many numbers can be read only with a decimal point, and only with a decimal comma.
  struct Marks {
    int points = 0;
    int commas = 0;
  };

  void read_header();
  void check_rows();
  void survey();
  [[nodiscard]] char decimal_mark(int column) const;

  char separator_ = ',';
  Records records_;
  int first_ = 0;  ///< The record that is row 0.
  int rows_ = 0;
  std::vector<Column> columns_;
  std::vector<Marks> marks_;
  std::vector<std::string> notes_;
};

}  // namespace lateral::io
