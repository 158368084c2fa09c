#pragma once

#include <span>

#include "io/table.hpp"

namespace lateral::io {

inline constexpr int most_chosen = 16;
inline constexpr int most_classes = 32;

/// The columns to learn from, by index.
struct Choice {
  std::vector<int> context;  ///< Empty if the inputs are the context.
  std::vector<int> inputs;
  int target = 0;
  bool classes = false;  ///< The target's values name classes.
};

/// The column that a person means: its name in any case and punctuation, a start that only it has, or its number.
/// Throws BadInput, listing the names.
int find_column(const Table& table, std::string_view name);

/// Completes what a person has named. The target is by default the last column that could be one, and the inputs are
/// the other columns of numbers. A target may end in ":classes" or ":number" to say what it is. Throws BadInput.
Choice choose_columns(const Table& table, std::span<const std::string> context = {},
                      std::span<const std::string> inputs = {}, std::string_view target = {});

}  // namespace lateral::io
