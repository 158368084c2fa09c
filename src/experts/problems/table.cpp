#include <algorithm>
#include <cmath>

#include "base/cache.hpp"
#include "base/error.hpp"
#include "experts/parameters.hpp"
#include "experts/problems/problem.hpp"
#include "experts/problems/table_data.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

using numerics::Random;
using numerics::Stream;

/// The largest number of rows in one test set.
constexpr std::size_t max_test_set_rows = 1000;

/// The standard deviation to which a target is scaled. It is near that of the paper's F, so the same rates suit both.
constexpr double target_deviation = 0.5;

std::vector<int> shuffled(int count, std::uint32_t seed) {
  std::vector<int> order = first_indices(count);
  Random random(seed, Stream::setup);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[random.integer_below(last + 1)]);
  return order;
}

/// A column of the table, with the scaling that training applies to it.
struct ScaledColumn {
  const TableData::Column* column = nullptr;
  double centre = 0;  ///< `centre` and `unit` are measured in the column's levels.
  double unit = 1;

  [[nodiscard]] float at(int row) const { return static_cast<float>((column->levels[row] - centre) / unit); }

  [[nodiscard]] Quantity quantity() const {
    const auto [lowest, highest] = std::ranges::minmax(column->levels);
    return {.name = column->name,
            .low = static_cast<float>((lowest - centre) / unit),
            .high = static_cast<float>((highest - centre) / unit),
            .mean = column->low + column->step * centre,
            .scale = column->step * unit};
  }
};

/// Scales a column so that these rows have a mean of 0 and the given standard deviation.
ScaledColumn standardised(const TableData::Column& column, std::span<const int> rows, double deviation) {
  const auto count = static_cast<double>(rows.size());
  double sum = 0;
  for (const int row : rows) sum += column.levels[row];
  const double mean = sum / count;
  double sum_of_squares = 0;
  for (const int row : rows) sum_of_squares += (column.levels[row] - mean) * (column.levels[row] - mean);
  return {&column, mean, (sum_of_squares > 0 ? std::sqrt(sum_of_squares / count) : 1) / deviation};
}

Matrix values_of(std::span<const ScaledColumn> columns, std::span<const int> rows) {
  Matrix values(static_cast<int>(rows.size()), static_cast<int>(columns.size()));
  for (int column = 0; column < values.columns(); ++column) {
    for (int row = 0; row < values.rows(); ++row) values[row, column] = columns[column].at(rows[row]);
  }
  return values;
}

/// The problem of learning a user's table. A random fifth of the rows is the test set, and samples are drawn at random
/// from the rest.
class TableProblem final : public Problem {
 public:
  TableProblem(std::shared_ptr<const TableData> data, std::uint32_t seed)
      : data_(std::move(data)), training_rows_(shuffled(data_->rows(), seed)) {
    const std::vector held_out(training_rows_.end() - data_->rows() / 5, training_rows_.end());
    training_rows_.resize(training_rows_.size() - held_out.size());
    std::ranges::sort(training_rows_);

    classes = data_->classes;
    relative_inputs = data_->context.empty();
    inputs_ = standardised_together(data_->inputs);
    contexts_ = relative_inputs ? inputs_ : standardised_together(data_->context);
    const TableData::Column& target = data_->columns.back();
    target_ = classes.empty() ? standardised(target, training_rows_, target_deviation) : ScaledColumn{&target};
    std::ranges::transform(inputs_, std::back_inserter(inputs), &ScaledColumn::quantity);
    std::ranges::transform(contexts_, std::back_inserter(contexts), &ScaledColumn::quantity);
    output = target_.quantity();

    for (std::size_t first = 0; first < held_out.size(); first += max_test_set_rows) {
      const auto rows = std::span(held_out).subspan(first, std::min(max_test_set_rows, held_out.size() - first));
      (first == 0 ? test : extra_tests.emplace_back()) = as_test_set(samples_of(rows));
    }
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    const std::uint32_t seed = settings.seed();
    std::vector<int> rows(count);
    for (Step step = first; int& row : rows) {
      row =
          training_rows_[Random(seed, Stream::samples, step++).integer_below(static_cast<int>(training_rows_.size()))];
    }
    return samples_of(rows);
  }

 private:
  // Standardises some columns. Their total variance is at most 2, so that distances and steps do not grow with the
  // number of columns.
  [[nodiscard]] std::vector<ScaledColumn> standardised_together(std::span<const int> indices) const {
    const double deviation = std::sqrt(std::min(1.0, 2.0 / static_cast<double>(indices.size())));
    std::vector<ScaledColumn> columns;
    for (const int index : indices) columns.push_back(standardised(data_->columns[index], training_rows_, deviation));
    return columns;
  }

  [[nodiscard]] Samples samples_of(std::span<const int> rows) const {
    Samples samples{.inputs = values_of(inputs_, rows), .targets = values_of({&target_, 1}, rows)};
    samples.contexts = relative_inputs ? samples.inputs : values_of(contexts_, rows);
    return samples;
  }

  std::shared_ptr<const TableData> data_;
  std::vector<int> training_rows_;
  std::vector<ScaledColumn> contexts_;
  std::vector<ScaledColumn> inputs_;
  ScaledColumn target_;
};

}  // namespace

std::shared_ptr<const Problem> table_problem(const Settings& settings) {
  const std::string& text = settings.text(parameter::data);
  if (text.empty()) throw BadInput("problem=table needs a table. Open a CSV file, or give one with --data.");
  static Cache<const TableData> recent(2);
  return std::make_shared<TableProblem>(
      recent.find(text, [&] { return std::make_shared<const TableData>(decode_table(text)); }), settings.seed());
}

}  // namespace lateral::experts
