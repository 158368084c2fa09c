#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lateral::experts {

/// The chosen columns of a user's table, without missing values, as a link holds them.
struct TableData {
  static constexpr int least_rows = 10;
  static constexpr double largest_value = 1e30;

  /// Each value is low + step × level. With 24 bits a level, the largest table fits a link.
  struct Column {
    std::string name;
    double low = 0;
    double step = 1;
    std::vector<std::uint32_t> levels;
  };

  std::vector<Column> columns;  ///< The target is the last. Its levels are the classes, if there are any.
  std::vector<int> context;     ///< Empty if the inputs are the context.
  std::vector<int> inputs;
  std::vector<std::string> classes;

  [[nodiscard]] int rows() const { return static_cast<int>(columns.front().levels.size()); }
};

/// Exact for values of up to seven digits, and otherwise to one part in 16 million of their range.
TableData::Column quantised(std::string name, std::span<const double> values);

/// The value of `data` in a link.
std::string encode_table(const TableData& data);

/// Throws BadInput if the text is not what encode_table writes.
TableData decode_table(std::string_view text);

}  // namespace lateral::experts
