#include "experts/learning/bank.hpp"

#include <algorithm>
#include <limits>

#include "experts/parameters.hpp"
#include "experts/sweep.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

// A region is about a third as wide as an expert's comfortable range of inputs.
constexpr float magnification = 3;

void look_from(const Matrix& codes, Matrix& inputs, Columns columns) {
  for (int row = 0; row < codes.rows(); ++row) {
    const auto code = codes.row(row);
    const auto input = inputs.row(row);
    for (int at = columns.first; at < columns.last; ++at) input[at] = magnification * (input[at] - code[at]);
  }
}

}  // namespace

int Bank::nearest(std::span<const float> context, Vector& squares) const {
  if (!grid.empty()) return grid[nearest_rank(context[0], size())];
  if (squares.size() != size()) squares = Vector(size());
  measure_distances(codes, context, squares);
  return least(squares);
}

std::vector<int> Bank::owners(const Matrix& contexts) const {
  std::vector<int> result(contexts.columns());
  std::array<float, most_inputs> context{};
  Vector squares;
  for (int column = 0; column < contexts.columns(); ++column) {
    for (int row = 0; row < contexts.rows(); ++row) context[row] = contexts(row, column);
    result[column] = nearest(context, squares);
  }
  return result;
}

void Bank::present(std::span<const float> input, Pass& pass, Columns columns) const {
  experts::present(input, pass, columns);
  if (local) look_from(codes, pass.inputs, columns);
}

Matrix Bank::as_seen(std::span<const float> input) const {
  Matrix inputs = repeat_column(input, size());
  if (local) look_from(codes, inputs, {0, size()});
  return inputs;
}

Matrix Bank::predict(const Probe& probe) const {
  if (probe.sweeps_x && probe.contexts == codes) return respond_along_x(shape, weights);
  const std::vector<int> experts = owners(probe.contexts);
  if (probe.sweeps_x) return respond_along_x(shape, gather_columns(weights, experts));
  Matrix inputs = probe.inputs;
  if (local) look_from(gather_columns(codes, experts), inputs, {0, inputs.columns()});
  return respond(shape, gather_columns(weights, experts), inputs);
}

std::vector<int> Bank::in_order() const {
  if (!grid.empty()) return grid;
  std::vector<int> columns = first_indices(size());
  std::ranges::sort(columns, {}, [&](int column) { return std::pair(codes(0, column), column); });
  return columns;
}

Vector Bank::distances_from(int expert) const {
  Vector squares(size());
  measure_distances(codes, column_of(codes, expert), squares);
  squares[expert] = std::numeric_limits<float>::infinity();
  return squares;
}

void Bank::keep(std::span<const int> columns) {
  codes = gather_columns(codes, columns);
  weights = gather_columns(weights, columns);
}

Bank start_bank(const Problem& problem, const Settings& settings, Matrix codes) {
  Bank bank{
      .shape = problem.shape(settings.integer(parameter::hidden)), .local = problem.local, .codes = std::move(codes)};
  bank.weights = repeat_column(draw_weights(settings, bank.shape, 0), bank.size());
  if (settings.choice<Start>(parameter::start) == Start::shared) return bank;
  for (int number = 0; const int column : bank.in_order()) {
    set_column(bank.weights, column, draw_weights(settings, bank.shape, number++));
  }
  return bank;
}

std::vector<float> draw_weights(const Settings& settings, const Shape& shape, Step number) {
  numerics::Random random(settings.seed(), numerics::Stream::weights, number);
  const float spread = settings.real(parameter::spread);
  std::vector<float> weights(shape.size());
  for (float& weight : weights) weight = random.uniform(-spread, spread);
  return weights;
}

void add_rows(Hash& hash, const Matrix& matrix) {
  for (int row = 0; row < matrix.rows(); ++row) hash.add(matrix.row(row));
}

lab::Array as_array(std::string name, const Matrix& matrix) {
  return {.name = std::move(name), .shape = {matrix.rows(), matrix.columns()}, .values = flattened(matrix)};
}

std::vector<lab::Array> weight_arrays(const Bank& bank) {
  const Shape& shape = bank.shape;
  const std::vector<int> order = bank.in_order();
  lab::Array units{.name = "weights", .shape = {bank.size(), shape.hidden, shape.unit_size()}};
  lab::Array biases{.name = "biases", .shape = {bank.size(), shape.outputs}};
  for (const int column : order) {
    for (int row = 0; row < shape.size(); ++row) {
      (row < shape.final_bias(0) ? units : biases).values.push_back(bank.weights(row, column));
    }
  }
  std::vector arrays{std::move(units), as_array("codes", transposed(gather_columns(bank.codes, order)))};
  if (shape.output_bias) arrays.push_back(std::move(biases));
  return arrays;
}

}  // namespace lateral::experts
