#pragma once

#include <span>

#include "io/table.hpp"

namespace lateral::io {

inline constexpr int max_chosen_columns = 16;
inline constexpr int max_classes = 32;

/// The columns to learn from, by index.
struct ColumnSelection {
  std::vector<int> context;  ///< Empty if the inputs are the context.
  std::vector<int> inputs;
  int target = 0;
  bool classes = false;  ///< The target's values name classes.
};

/// Returns the column that a user means by `name`: the column's name in any case and punctuation, a prefix that no
/// other name has, or the column's number. Otherwise throws BadInput, which lists the names.
int find_column(const Table& table, std::string_view name);

/// Finds the columns that the user named, and chooses the rest. The default target is the last column that could be
/// one, and the default inputs are the other columns of numbers. A target's name may end in ":classes" or ":number" to
/// say how to treat it. Throws BadInput.
ColumnSelection choose_columns(const Table& table, std::span<const std::string> context = {},
                               std::span<const std::string> inputs = {}, std::string_view target = {});

}  // namespace lateral::io
