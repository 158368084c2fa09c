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

/// The most rows that are tested at once.
constexpr std::size_t test_rows = 1000;

/// The deviation of a target in training. It is near that of the paper's F, so that the same rates suit both.
constexpr double target_deviation = 0.5;

std::vector<int> shuffled(int count, std::uint32_t seed) {
  std::vector<int> order = first_indices(count);
  Random random(seed, Stream::setup);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[random.below(last + 1)]);
  return order;
}

/// A column as training sees it.
struct Scaled {
  const TableData::Column* column = nullptr;
  double centre = 0;  ///< In levels.
  double unit = 1;

  [[nodiscard]] float at(int row) const { return static_cast<float>((column->levels[row] - centre) / unit); }

  [[nodiscard]] Quantity quantity() const {
    const auto [least, most] = std::ranges::minmax(column->levels);
    return {.name = column->name,
            .low = static_cast<float>((least - centre) / unit),
            .high = static_cast<float>((most - centre) / unit),
            .mean = column->low + column->step * centre,
            .scale = column->step * unit};
  }
};

/// With mean 0 and the given deviation over the rows.
Scaled standardised(const TableData::Column& column, std::span<const int> rows, double deviation) {
  const auto count = static_cast<double>(rows.size());
  double sum = 0;
  for (const int row : rows) sum += column.levels[row];
  const double mean = sum / count;
  double squares = 0;
  for (const int row : rows) squares += (column.levels[row] - mean) * (column.levels[row] - mean);
  return {&column, mean, (squares > 0 ? std::sqrt(squares / count) : 1) / deviation};
}

Matrix values_of(std::span<const Scaled> columns, std::span<const int> rows) {
  Matrix values(static_cast<int>(rows.size()), static_cast<int>(columns.size()));
  for (int column = 0; column < values.columns(); ++column) {
    for (int row = 0; row < values.rows(); ++row) values(row, column) = columns[column].at(rows[row]);
  }
  return values;
}

/// A user's table. A shuffled fifth of its rows is held out, and the rest are drawn at random.
class TableProblem final : public Problem {
 public:
  TableProblem(std::shared_ptr<const TableData> data, std::uint32_t seed)
      : data_(std::move(data)), training_(shuffled(data_->rows(), seed)) {
    const std::vector held_out(training_.end() - data_->rows() / 5, training_.end());
    training_.resize(training_.size() - held_out.size());
    std::ranges::sort(training_);

    classes = data_->classes;
    local = data_->context.empty();
    inputs_ = scale_together(data_->inputs);
    contexts_ = local ? inputs_ : scale_together(data_->context);
    const TableData::Column& target = data_->columns.back();
    target_ = classes.empty() ? standardised(target, training_, target_deviation) : Scaled{&target};
    std::ranges::transform(inputs_, std::back_inserter(inputs), &Scaled::quantity);
    std::ranges::transform(contexts_, std::back_inserter(contexts), &Scaled::quantity);
    output = target_.quantity();

    for (std::size_t first = 0; first < held_out.size(); first += test_rows) {
      const auto rows = std::span(held_out).subspan(first, std::min(test_rows, held_out.size() - first));
      (first == 0 ? test : more_tests.emplace_back()) = as_test(samples_of(rows));
    }
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    const std::uint32_t seed = settings.seed();
    std::vector<int> rows(count);
    for (Step step = first; int& row : rows) {
      row = training_[Random(seed, Stream::samples, step++).below(static_cast<int>(training_.size()))];
    }
    return samples_of(rows);
  }

 private:
  // More than two columns share the variance of two, so distances and steps do not grow with their number.
  [[nodiscard]] std::vector<Scaled> scale_together(std::span<const int> indices) const {
    const double deviation = std::sqrt(std::min(1.0, 2.0 / static_cast<double>(indices.size())));
    std::vector<Scaled> columns;
    for (const int index : indices) columns.push_back(standardised(data_->columns[index], training_, deviation));
    return columns;
  }

  [[nodiscard]] Samples samples_of(std::span<const int> rows) const {
    Samples samples{.inputs = values_of(inputs_, rows), .targets = values_of({&target_, 1}, rows)};
    samples.contexts = local ? samples.inputs : values_of(contexts_, rows);
    return samples;
  }

  std::shared_ptr<const TableData> data_;
  std::vector<int> training_;
  std::vector<Scaled> contexts_;
  std::vector<Scaled> inputs_;
  Scaled target_;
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
