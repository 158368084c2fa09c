#include "experts/learning/bank.hpp"

#include <algorithm>
#include <limits>

#include "experts/outputs_along_x.hpp"
#include "experts/parameters.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

// A region is about a third as wide as the range of inputs that suits an expert.
constexpr float relative_input_scale = 3;

/// Replaces each column of inputs by its scaled offset from the code in the same column.
void make_relative(const Matrix& codes, Matrix& inputs, ColumnRange columns) {
  for (int row = 0; row < codes.rows(); ++row) {
    const auto code = codes.row(row);
    const auto input = inputs.row(row);
    for (int at = columns.first; at < columns.last; ++at) input[at] = relative_input_scale * (input[at] - code[at]);
  }
}

}  // namespace

int Bank::nearest(std::span<const float> context, Vector& distances) const {
  if (on_grid) return nearest_grid_expert(context[0], size());
  if (distances.size() != size()) distances = Vector(size());
  squared_distances(codes, context, distances);
  return index_of_minimum(distances);
}

std::vector<int> Bank::nearest_experts(const Matrix& contexts) const {
  std::vector<int> result(contexts.columns());
  std::array<float, max_inputs> context{};
  Vector distances;
  for (int column = 0; column < contexts.columns(); ++column) {
    for (int row = 0; row < contexts.rows(); ++row) context[row] = contexts[row, column];
    result[column] = nearest(context, distances);
  }
  return result;
}

bool Bank::compute_gradients(Example example, NetworkPass& pass, ColumnRange experts) const {
  set_input(example.input, pass, experts);
  if (relative_inputs) make_relative(codes, pass.inputs, experts);
  forward(shape, weights, pass, experts);
  if (!set_errors(shape, example.target, pass, experts)) return false;
  backward(shape, weights, pass, experts);
  return true;
}

Matrix Bank::inputs_for_all(std::span<const float> input) const {
  Matrix inputs = repeat_column(input, size());
  if (relative_inputs) make_relative(codes, inputs, all());
  return inputs;
}

Matrix Bank::predict(const Queries& queries) const {
  if (queries.is_along_x && queries.contexts == codes) return outputs_along_x(shape, weights);
  const std::vector<int> experts = nearest_experts(queries.contexts);
  if (queries.is_along_x) return outputs_along_x(shape, gather_columns(weights, experts));
  Matrix inputs = queries.inputs;
  if (relative_inputs) make_relative(gather_columns(codes, experts), inputs, {0, inputs.columns()});
  return network_outputs(shape, gather_columns(weights, experts), inputs);
}

std::vector<int> Bank::experts_by_theta() const {
  std::vector<int> columns = first_indices(size());
  if (size() == 1) return columns;  // The code of a lone network may have no coordinates.
  std::ranges::sort(columns, {}, [&](int column) { return std::pair(codes[0, column], column); });
  return columns;
}

Vector Bank::squared_distances_from(int expert) const {
  Vector distances(size());
  squared_distances(codes, column_of(codes, expert), distances);
  distances[expert] = std::numeric_limits<float>::infinity();
  return distances;
}

void Bank::keep(std::span<const int> columns) {
  codes = gather_columns(codes, columns);
  weights = gather_columns(weights, columns);
}

Bank start_bank(const Problem& problem, const Settings& settings, Matrix codes) {
  Bank bank{.shape = problem.shape(settings.integer(parameter::hidden)),
            .relative_inputs = problem.relative_inputs,
            .codes = std::move(codes)};
  bank.weights = repeat_column(draw_weights(settings, bank.shape, 0), bank.size());
  if (settings.choice(parameter::start) == Initialisation::shared) return bank;
  for (int number = 0; const int column : bank.experts_by_theta()) {
    set_column(bank.weights, column, draw_weights(settings, bank.shape, number++));
  }
  return bank;
}

std::vector<float> draw_weights(const Settings& settings, const NetworkShape& shape, Step number) {
  numerics::Random random(settings.seed(), numerics::Stream::weights, number);
  const float spread = settings.real(parameter::spread);
  std::vector<float> weights(shape.size());
  for (float& weight : weights) weight = random.uniform(-spread, spread);
  return weights;
}

void hash_rows(Hash& hash, const Matrix& matrix) {
  for (int row = 0; row < matrix.rows(); ++row) hash.add(matrix.row(row));
}

lab::Array as_array(std::string name, const Matrix& matrix) {
  return {.name = std::move(name), .shape = {matrix.rows(), matrix.columns()}, .values = flattened(matrix)};
}

std::vector<lab::Array> weight_arrays(const Bank& bank) {
  const NetworkShape& shape = bank.shape;
  const std::vector<int> order = bank.experts_by_theta();
  lab::Array units{.name = "weights", .shape = {bank.size(), shape.hidden, shape.unit_size()}};
  lab::Array biases{.name = "biases", .shape = {bank.size(), shape.outputs}};
  for (const int column : order) {
    for (int row = 0; row < shape.size(); ++row) {
      (row < shape.output_bias_row(0) ? units : biases).values.push_back(bank.weights[row, column]);
    }
  }
  std::vector arrays{std::move(units), as_array("codes", transposed(gather_columns(bank.codes, order)))};
  if (shape.output_bias) arrays.push_back(std::move(biases));
  return arrays;
}

}  // namespace lateral::experts
