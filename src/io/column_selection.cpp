#include "io/column_selection.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "io/table_cell.hpp"

namespace lateral::io {

namespace {

using Kind = Table::Kind;

/// Returns a name in lower case, without ASCII spaces and punctuation.
std::string simplified(std::string_view name) {
  std::string letters = text::lower(name);
  std::erase_if(letters, [](unsigned char letter) {
    return letter < 128 && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
  });
  return letters;
}

template <typename Predicate>
std::vector<int> columns_where(const Table& table, Predicate passes) {
  std::vector<int> found;
  for (int column = 0; column < std::ssize(table.columns()); ++column) {
    if (passes(table.columns()[column], column)) found.push_back(column);
  }
  return found;
}

std::string list_names(const Table& table, std::span<const int> columns) {
  constexpr std::size_t max_listed = 40;
  std::vector<std::string> names;
  for (const int column : columns.first(std::min(max_listed, columns.size()))) {
    names.push_back(text::quote(table.columns()[column].name));
  }
  if (columns.size() > max_listed) names.emplace_back("others");
  return text::list(names, "and");
}

/// Whether a column varies, and has a value in more than half the rows.
bool is_informative(const Table& table, const Table::Column& column) {
  return column.varies && 2 * column.filled > table.rows();
}

/// Whether a column only numbers the rows: it is called "id", or is the nameless first column of pandas and R.
bool is_index(const Table& table, int column) {
  if (simplified(table.columns()[column].name) == "id") return true;
  return column == 0 && !table.columns().front().named && table.columns().back().named;
}

/// Whether a column of text holds classes: few different values, each used at least twice on average. That rules out
/// identifiers, and amounts such as "$12".
bool has_named_classes(const Table& table, int column) {
  std::set<std::string_view> names;
  for (int row = 0; row < table.rows() && names.size() <= max_classes; ++row) {
    if (!is_missing(table.cell(row, column))) names.insert(table.cell(row, column));
  }
  return names.size() <= max_classes && 2 * std::ssize(names) <= table.columns()[column].filled;
}

/// Whether a column of numbers holds classes: at most ten different whole numbers, each used at least three times on
/// average.
bool has_numbered_classes(const Table& table, int column) {
  std::set<double> values;
  for (const double value : table.numbers(column)) {
    if (std::isnan(value)) continue;
    values.insert(value);
    if (value != std::floor(value) || values.size() > 10) return false;
  }
  return 3 * std::ssize(values) <= table.columns()[column].filled;
}

std::vector<int> find_columns(const Table& table, std::span<const std::string> names) {
  if (names.size() > max_chosen_columns) throw BadInput("{} columns were named, and the limit is 16.", names.size());
  std::vector<int> columns;
  for (const std::string& name : names) {
    const int column = find_column(table, name);
    if (std::ranges::contains(columns, column)) throw BadInput("{} is named twice. Keep one.", text::quote(name));
    columns.push_back(column);
  }
  return columns;
}

bool is_input_or_context(const ColumnSelection& selection, int column) {
  return std::ranges::contains(selection.context, column) || std::ranges::contains(selection.inputs, column);
}

// Returns the last column that could be a target. A column called "year" is skipped, because it tells when a row was
// recorded, and is seldom what anyone wants predicted.
int default_target(const Table& table, const ColumnSelection& selection) {
  const auto candidates = columns_where(table, [&](const Table::Column& column, int index) {
    return is_informative(table, column) && !is_input_or_context(selection, index) && !is_index(table, index) &&
           simplified(column.name) != "year" && (column.kind == Kind::numbers || has_named_classes(table, index));
  });
  if (candidates.empty()) {
    throw BadInput(
        "No column is left that looks like a target. Name one that varies, with numbers or up to 32 classes.");
  }
  return candidates.back();
}

std::vector<int> default_inputs(const Table& table, const ColumnSelection& selection) {
  std::vector inputs = columns_where(table, [&](const Table::Column& column, int index) {
    return column.kind == Kind::numbers && is_informative(table, column) && index != selection.target &&
           !is_input_or_context(selection, index) && !is_index(table, index);
  });
  if (inputs.empty()) {
    throw BadInput("Besides the target, {}, no column holds plain numbers that vary, so there is no input.",
                   text::quote(table.columns()[selection.target].name));
  }
  inputs.resize(std::min<std::size_t>(inputs.size(), max_chosen_columns));
  return inputs;
}

bool take_suffix(std::string_view& name, std::string_view suffix) {
  const bool found = text::lower(name).ends_with(suffix);
  if (found) name.remove_suffix(suffix.size());
  return found;
}

}  // namespace

int find_column(const Table& table, std::string_view name) {
  const std::string wanted = simplified(name);
  const auto where = [&](auto matches) {
    return columns_where(table, [&](const Table::Column& column, int index) { return matches(column.name, index); });
  };
  std::vector found = where([&](const std::string& column_name, int) { return column_name == text::trim(name); });
  if (found.empty())
    found = where([&](const std::string& column_name, int) { return simplified(column_name) == wanted; });
  if (found.empty()) found = where([&](const std::string&, int index) { return std::to_string(index + 1) == wanted; });
  if (found.empty())
    found = where([&](const std::string& column_name, int) { return simplified(column_name).starts_with(wanted); });
  if (found.size() == 1) return found.front();
  if (found.empty()) {
    throw BadInput("The table has no column {}. It has {}.", text::quote(name),
                   list_names(table, where([](const std::string&, int) { return true; })));
  }
  throw BadInput("{} fits the columns {}. Give the whole name, or the column's number, such as {}.", text::quote(name),
                 list_names(table, found), found.front() + 1);
}

ColumnSelection choose_columns(const Table& table, std::span<const std::string> context,
                               std::span<const std::string> inputs, std::string_view target) {
  ColumnSelection selection{.context = find_columns(table, context), .inputs = find_columns(table, inputs)};
  const bool as_classes = take_suffix(target, ":classes");
  const bool as_number = take_suffix(target, ":number");
  selection.target = target.empty() ? default_target(table, selection) : find_column(table, target);
  const Table::Column& column = table.columns()[selection.target];
  if (is_input_or_context(selection, selection.target)) {
    throw BadInput("{} cannot be the target and also an input or the context.", text::quote(column.name));
  }
  if (selection.inputs.empty()) selection.inputs = default_inputs(table, selection);
  selection.classes =
      as_classes || (!as_number && (column.kind != Kind::numbers || has_numbered_classes(table, selection.target)));
  return selection;
}

}  // namespace lateral::io
