#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::io {

/// The rows of a CSV file that are not blank, with their cells unquoted and trimmed.
class Records {
 public:
  Records() = default;

  /// Reads up to `most` rows. Broken quoting ends the reading, and is described by fault().
  Records(std::string_view text, char separator, int most);

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int line(int row) const { return rows_[row].line; }
  [[nodiscard]] int width(int row) const { return rows_[row].width; }

  /// The width less any empty cells at the end.
  [[nodiscard]] int reach(int row) const { return rows_[row].reach; }

  /// Empty past the row's end.
  [[nodiscard]] std::string_view cell(int row, int column) const;

  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  struct Row {
    int line = 0;
    int first = 0;  ///< In `bounds_`.
    int width = 0;
    int reach = 0;
  };

  std::string cells_;
  std::vector<std::uint32_t> bounds_{0};
  std::vector<Row> rows_;
  std::string fault_;
};

}  // namespace lateral::io
