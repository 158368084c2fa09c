#include "experts/attach.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "experts/learning/lcl.hpp"
#include "experts/parameters.hpp"
#include "experts/problems/table_data.hpp"
#include "io/table_cell.hpp"
#include "io/table_choice.hpp"

namespace lateral::experts {

static_assert(io::most_chosen == most_inputs);

namespace {

using io::Table;
using Values = std::vector<double>;  // NaN where one is missing.

std::string name_of(const Table& table, int column) {
  return text::quote(table.columns()[column].name);
}

std::string names_of(const Table& table, std::span<const int> columns) {
  constexpr std::size_t most = 20;
  std::vector<std::string> names;
  for (const int column : columns.first(std::min(most, columns.size()))) names.push_back(name_of(table, column));
  if (columns.size() > most) names.push_back(text::format("{} more", columns.size() - most));
  return text::list(names, "and");
}

Values numbers_of(const Table& table, int column) {
  Values values = table.numbers(column);
  for (int row = 0; row < table.rows(); ++row) {
    if (std::abs(values[row]) > TableData::largest_value) {
      throw BadInput("{} is too large. The limit is 1e30: use larger units.", table.cite(row, column));
    }
  }
  return values;
}

/// Each row's class name, or nothing. Numbers are spelt one way, so that 1 and 1.0 are one class.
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

/// Names the classes that the rows have, in order, and adds them as the target.
void add_classes(TableData& data, const Table& table, int column, std::span<const std::string> labels,
                 std::span<const int> rows) {
  const auto key = [&](int row) { return std::pair(text::to_number(labels[row]), std::string_view(labels[row])); };
  std::map<decltype(key(0)), std::uint32_t> levels;
  for (const int row : rows) {
    levels.try_emplace(key(row));
    if (levels.size() <= io::most_classes) continue;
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

void add_numbers(TableData& data, const Table& table, int column, const Values& values, std::span<const int> rows) {
  Values kept;
  for (const int row : rows) kept.push_back(values[row]);
  const auto [low, high] = std::ranges::minmax(kept);
  if (high - low < 1 / TableData::largest_value) {
    throw BadInput("{} is {} in every complete row, so nothing can be learned from it. Choose other columns.",
                   name_of(table, column), text::readable(low));
  }
  data.columns.push_back(quantised(table.columns()[column].name, kept));
}

/// The chosen columns, each of them once, in the rows that lack none of them.
TableData gather(const Table& table, const io::Choice& choice) {
  TableData data;
  std::vector<int> sources;
  const auto place = [&](int column) {
    if (std::ranges::count(sources, column) == 0) sources.push_back(column);
    return static_cast<int>(std::ranges::find(sources, column) - sources.begin());
  };
  for (const int column : choice.inputs) data.inputs.push_back(place(column));
  for (const int column : choice.context) data.context.push_back(place(column));
  if (data.context == data.inputs) data.context.clear();
  if (!choice.classes) place(choice.target);

  std::vector<int> rows = first_indices(table.rows());
  std::vector<Values> numbers;
  for (const int column : sources) {
    const Values& values = numbers.emplace_back(numbers_of(table, column));
    std::erase_if(rows, [&](int row) { return std::isnan(values[row]); });
  }
  const auto labels = choice.classes ? labels_of(table, choice.target) : std::vector<std::string>();
  if (choice.classes) std::erase_if(rows, [&](int row) { return labels[row].empty(); });
  if (rows.size() < TableData::least_rows) {
    throw BadInput("Too few rows have a value in every chosen column: {} of {}. At least 10 are needed.", rows.size(),
                   text::readable(table.rows()));
  }

  for (std::size_t i = 0; i < sources.size(); ++i) add_numbers(data, table, sources[i], numbers[i], rows);
  if (choice.classes) add_classes(data, table, choice.target, labels, rows);
  return data;
}

std::string describe_target(const Table& table, int column, const TableData& data) {
  if (data.classes.empty()) return name_of(table, column);
  std::vector<std::string> classes;
  std::ranges::transform(data.classes, std::back_inserter(classes), text::quote);
  return text::format("{} ({} classes: {})", name_of(table, column), classes.size(), text::list(classes, "and"));
}

std::vector<std::string> notes_on(const Table& table, const io::Choice& choice, const TableData& data, bool named) {
  std::vector notes = table.notes();
  const std::string context = data.context.empty() ? "" : ", in the context of " + names_of(table, choice.context);
  notes.push_back(text::format("Learning {} from {}{}. Of {} rows, {} are held out for the test.",
                               describe_target(table, choice.target, data), names_of(table, choice.inputs), context,
                               text::readable(data.rows()), text::readable(std::floor(data.rows() / 5.0))));
  if (const int lost = table.rows() - data.rows(); lost > 0) {
    notes.push_back(lost == 1 ? "1 row with a missing value was left out."
                              : text::format("{} rows with missing values were left out.", text::readable(lost)));
  }
  std::vector<int> unused = first_indices(static_cast<int>(table.columns().size()));
  std::erase_if(unused, [&](int column) {
    return column == choice.target ||
           std::ranges::count(choice.inputs, column) + std::ranges::count(choice.context, column) > 0;
  });
  if (!named && !unused.empty()) notes.push_back(text::format("Not used: {}.", names_of(table, unused)));
  return notes;
}

/// How many regions a λ grows depends on how the rows cluster, so it is found by trial: the least of a ladder that
/// leaves each region enough rows to learn from.
double suitable_lambda(const TableData& data, const std::string& encoded) {
  const int rows_needed = 10 * (static_cast<int>(data.inputs.size()) + 1);
  const int most_regions = std::clamp(data.rows() / rows_needed, 4, 24);
  Settings settings{{parameter::problem, "table"}, {parameter::data, encoded}};
  const auto problem = problem_of(settings);
  double suitable = 10;
  int regions = 1;
  for (const double lambda : {5.0, 4.0, 3.0, 2.5, 2.0,  1.7, 1.4,  1.2, 1.0,  0.85, 0.7,
                              0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05, 0.02, 0.01}) {
    settings.set(parameter::lambda, lambda);
    const int grown = Lcl(problem, settings).bank().size();
    // One expert would have nobody to share with.
    if (grown > most_regions && regions > 1) break;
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
  const io::Choice choice = io::choose_columns(table, upload.context, upload.inputs, upload.target);
  const TableData data = gather(table, choice);
  const std::string encoded = encode_table(data);
  // The rest of the link needs room too.
  constexpr std::size_t longest = (16 << 20) - (1 << 18);
  if (encoded.size() > longest) throw BadInput("These columns do not fit a link's 16 MB. Choose fewer of them.");
  return {.settings = {{parameter::problem, "table"}, {parameter::data, encoded}},
          .notes = notes_on(table, choice, data, !upload.inputs.empty()),
          .defaults = defaults_for(data, encoded),
          .metric = data.classes.empty() ? "rmse" : "error_rate",
          .figures = figures_for(data)};
}

}  // namespace lateral::experts
