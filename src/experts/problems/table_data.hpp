#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lateral::experts {

/// The chosen columns of a user's table, without missing values, as a link holds them.
struct TableData {
  static constexpr int min_rows = 10;
  static constexpr double max_value = 1e30;

  /// A column of quantised values, each of which is low + step × level. A level has 24 bits, so that the largest table
  /// fits in a link.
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

/// Quantises a column. Values of up to seven digits stay exact, and others are right to one part in 16 million of the
/// column's range.
TableData::Column quantised(std::string name, std::span<const double> values);

/// Returns the table as the text of the parameter `data`.
std::string encode_table(const TableData& data);

/// Throws BadInput if the text is not what encode_table writes.
TableData decode_table(std::string_view text);

}  // namespace lateral::experts
