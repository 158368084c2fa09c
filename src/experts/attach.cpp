#include "experts/attach.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "experts/learning/lcl.hpp"
#include "experts/parameters.hpp"
#include "experts/problems/table_data.hpp"
#include "io/column_selection.hpp"
#include "io/table_cell.hpp"

namespace lateral::experts {

static_assert(io::max_chosen_columns == max_inputs);

namespace {

using io::Table;
using ColumnValues = std::vector<double>;  // A missing value is NaN.

std::string name_of(const Table& table, int column) {
  return text::quote(table.columns()[column].name);
}

std::string names_of(const Table& table, std::span<const int> columns) {
  constexpr std::size_t max_listed = 20;
  std::vector<std::string> names;
  for (const int column : columns.first(std::min(max_listed, columns.size()))) names.push_back(name_of(table, column));
  if (columns.size() > max_listed) names.push_back(text::format("{} more", columns.size() - max_listed));
  return text::list(names, "and");
}

ColumnValues numbers_of(const Table& table, int column) {
  ColumnValues values = table.numbers(column);
  for (int row = 0; row < table.rows(); ++row) {
    if (std::abs(values[row]) > TableData::max_value) {
      throw BadInput("{} is too large. The limit is 1e30: use larger units.", table.cite(row, column));
    }
  }
  return values;
}

/// Returns each row's class name, which is empty if it is missing. Numbers are written in a standard way, so that 1 and
/// 1.0 are the same class.
std::vector<std::string> labels_of(const Table& table, int column) {
  std::vector<std::string> labels(table.rows());
  const bool numbered = table.columns()[column].kind == Table::Kind::numbers;
  for (int row = 0; row < table.rows(); ++row) {
    const std::string_view cell = table.cell(row, column);
    if (numbered ? io::is_missing_number(cell) : io::is_missing(cell)) continue;
    const auto number = text::to_number(text::replace_all(cell, ",", "."));
    labels[row] = numbered && number ? text::exact(*number) : std::string(cell);
  }
  return labels;
}

/// Adds the target column, with the classes that occur in `rows` numbered in sorted order.
void add_classes(TableData& data, const Table& table, int column, std::span<const std::string> labels,
                 std::span<const int> rows) {
  const auto key = [&](int row) { return std::pair(text::to_number(labels[row]), std::string_view(labels[row])); };
  std::map<decltype(key(0)), std::uint32_t> levels;
  for (const int row : rows) {
    levels.try_emplace(key(row));
    if (levels.size() <= io::max_classes) continue;
    throw BadInput("{} would be class 33, and the limit is 32. Choose a target of plain numbers, or of fewer classes.",
                   table.cite(row, column));
  }
  if (levels.size() < 2) {
    throw BadInput("The target {} has only one class, {}. It needs two or more.", name_of(table, column),
                   text::quote(labels[rows.front()]));
  }
  for (auto& [label, level] : levels) {
    level = static_cast<std::uint32_t>(data.classes.size());
    data.classes.emplace_back(label.second);
  }
  TableData::Column& target = data.columns.emplace_back(TableData::Column{.name = table.columns()[column].name});
  for (const int row : rows) target.levels.push_back(levels[key(row)]);
}

void add_numbers(TableData& data, const Table& table, int column, const ColumnValues& values,
                 std::span<const int> rows) {
  ColumnValues kept;
  for (const int row : rows) kept.push_back(values[row]);
  const auto [low, high] = std::ranges::minmax(kept);
  if (high - low < 1 / TableData::max_value) {
    throw BadInput("{} is {} in every complete row, so nothing can be learned from it. Choose other columns.",
                   name_of(table, column), text::readable(low));
  }
  data.columns.push_back(quantised(table.columns()[column].name, kept));
}

/// Returns the chosen columns, each only once, without the rows in which any of them has a missing value.
TableData extract_columns(const Table& table, const io::ColumnSelection& selection) {
  TableData data;
  std::vector<int> table_columns;
  const auto index_in_data = [&](int column) {
    if (!std::ranges::contains(table_columns, column)) table_columns.push_back(column);
    return static_cast<int>(std::ranges::find(table_columns, column) - table_columns.begin());
  };
  for (const int column : selection.inputs) data.inputs.push_back(index_in_data(column));
  for (const int column : selection.context) data.context.push_back(index_in_data(column));
  if (data.context == data.inputs) data.context.clear();
  if (!selection.classes) index_in_data(selection.target);

  std::vector<int> rows = first_indices(table.rows());
  std::vector<ColumnValues> numbers;
  for (const int column : table_columns) {
    const ColumnValues& values = numbers.emplace_back(numbers_of(table, column));
    std::erase_if(rows, [&](int row) { return std::isnan(values[row]); });
  }
  const auto labels = selection.classes ? labels_of(table, selection.target) : std::vector<std::string>();
  if (selection.classes) std::erase_if(rows, [&](int row) { return labels[row].empty(); });
  if (rows.size() < TableData::min_rows) {
    throw BadInput("Too few rows have a value in every chosen column: {} of {}. At least 10 are needed.", rows.size(),
                   text::readable(table.rows()));
  }

  for (std::size_t i = 0; i < table_columns.size(); ++i) add_numbers(data, table, table_columns[i], numbers[i], rows);
  if (selection.classes) add_classes(data, table, selection.target, labels, rows);
  return data;
}

std::string describe_target(const Table& table, int column, const TableData& data) {
  if (data.classes.empty()) return name_of(table, column);
  std::vector<std::string> classes;
  std::ranges::transform(data.classes, std::back_inserter(classes), text::quote);
  return text::format("{} ({} classes: {})", name_of(table, column), classes.size(), text::list(classes, "and"));
}

std::vector<std::string> notes_for(const Table& table, const io::ColumnSelection& selection, const TableData& data,
                                   bool inputs_were_named) {
  std::vector notes = table.notes();
  const std::string context = data.context.empty() ? "" : ", in the context of " + names_of(table, selection.context);
  notes.push_back(text::format("Learning {} from {}{}. Of {} rows, {} are held out for the test.",
                               describe_target(table, selection.target, data), names_of(table, selection.inputs),
                               context, text::readable(data.rows()), text::readable(std::floor(data.rows() / 5.0))));
  if (const int incomplete = table.rows() - data.rows(); incomplete > 0) {
    notes.push_back(incomplete == 1
                        ? "1 row with a missing value was left out."
                        : text::format("{} rows with missing values were left out.", text::readable(incomplete)));
  }
  std::vector<int> unused = first_indices(static_cast<int>(table.columns().size()));
  std::erase_if(unused, [&](int column) {
    return column == selection.target || std::ranges::contains(selection.inputs, column) ||
           std::ranges::contains(selection.context, column);
  });
  if (!inputs_were_named && !unused.empty()) notes.push_back(text::format("Not used: {}.", names_of(table, unused)));
  return notes;
}

/// Returns the smallest λ in a list that leaves each region enough rows to learn from. The number of regions that a λ
/// gives depends on how the rows cluster, so each λ is tried.
double suitable_lambda(const TableData& data, const std::string& encoded) {
  const int rows_needed = 10 * (static_cast<int>(data.inputs.size()) + 1);
  const int max_regions = std::clamp(data.rows() / rows_needed, 4, 24);
  Settings settings{{parameter::problem, ProblemKind::table}, {parameter::data, encoded}};
  const auto problem = problem_for(settings);
  double suitable = 10;
  int regions = 1;
  for (const double lambda : {5.0, 4.0, 3.0, 2.5, 2.0,  1.7, 1.4,  1.2, 1.0,  0.85, 0.7,
                              0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05, 0.02, 0.01}) {
    settings.set(parameter::lambda, lambda);
    const int grown = Lcl(problem, settings).bank().size();
    // A single expert would have no neighbours, so the search goes on until there are at least two.
    if (grown > max_regions && regions > 1) break;
    suitable = lambda;
    regions = grown;
  }
  return suitable;
}

Edit defaults_for(const TableData& data, const std::string& encoded) {
  return {{parameter::lambda, suitable_lambda(data, encoded)},
          {parameter::zeta, 0.5},
          {parameter::rate, data.classes.empty() ? 0.03 : 0.05},
          {parameter::hidden, 8.0},
          {parameter::spread, 0.2},
          {parameter::epochs, 60.0},
          {parameter::mlp_rate, 0.01},
          {parameter::mixture_rate, 0.1}};
}

std::vector<std::string> figures_for(const TableData& data) {
  const bool in_a_plane = data.context.empty() && data.inputs.size() == 2;
  if (!data.classes.empty() && in_a_plane) return {"decisions", "predictions", "curve"};
  return {"predictions", "curve", "regions"};
}

}  // namespace

lab::Attachment attach_table(const lab::Upload& upload) {
  const Table table(upload.bytes);
  const io::ColumnSelection selection = io::choose_columns(table, upload.context, upload.inputs, upload.target);
  const TableData data = extract_columns(table, selection);
  const std::string encoded = encode_table(data);
  // A link holds 16 MB, of which 256 KB are left for the other settings.
  constexpr std::size_t max_encoded_size = (16 << 20) - (1 << 18);
  if (encoded.size() > max_encoded_size)
    throw BadInput("These columns do not fit a link's 16 MB. Choose fewer of them.");
  return {.settings = {{parameter::problem, ProblemKind::table}, {parameter::data, encoded}},
          .notes = notes_for(table, selection, data, !upload.inputs.empty()),
          .defaults = defaults_for(data, encoded),
          .metric = data.classes.empty() ? "rmse" : "error_rate",
          .figures = figures_for(data)};
}

}  // namespace lateral::experts
