#include <algorithm>
#include <cmath>

#include "experts/learning/bank.hpp"
#include "experts/learning/baseline.hpp"
#include "experts/parameters.hpp"
#include "experts/simd/update.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

/// One perceptron that takes the context as further inputs. So that the SIMD code can be used, it is trained as many
/// networks of one hidden unit each, whose outputs are added up.
class Mlp final : public Baseline<Mlp> {
 public:
  Mlp(const Problem& problem, const Settings& settings)
      : shape_(problem.shape(settings.integer(parameter::mlp_units))),
        context_size_(problem.relative_inputs ? 0 : static_cast<int>(problem.contexts.size())),
        unit_shape_{.inputs = shape_.inputs + context_size_, .hidden = 1, .outputs = shape_.outputs},
        unit_weights_(unit_shape_.size(), shape_.hidden),
        output_biases_(shape_.outputs),
        rows_(first_indices(unit_shape_.size())),
        ones_(shape_.hidden),
        pass_(unit_shape_, shape_.hidden),
        sums_(shape_.outputs, 1) {
    shape_.inputs = unit_shape_.inputs;
    std::ranges::fill(ones_, 1.0F);
    numerics::Random random(settings.seed(), numerics::Stream::weights);
    for (int unit = 0; unit < shape_.hidden; ++unit) {
      for (const int row : rows_) {
        const float spread = unit_shape_.is_output_weight(row) ? 0.1F : settings.real(parameter::mlp_spread);
        unit_weights_[row, unit] = random.uniform(-spread, spread);
      }
    }
    change(settings);
  }

  void change(const Settings& settings) override {
    rates_ = ones_;
    numerics::scale(rates_, settings.real(parameter::mlp_rate));
  }

  bool learn_one(std::span<const float> context, std::span<const float> input, float target) {
    const ColumnRange all_units{0, shape_.hidden};
    std::array<float, std::size_t{2} * max_inputs> input_and_context{};
    std::ranges::copy(context.first(context_size_), std::ranges::copy(input, input_and_context.begin()).out);
    set_input(std::span(input_and_context).first(unit_shape_.inputs), pass_, all_units);
    forward(unit_shape_, unit_weights_, pass_, all_units);
    for (int o = 0; o < shape_.outputs; ++o)
      sums_[o, 0] = output_biases_[o] + numerics::dot(pass_.outputs.row(o), ones_);
    activate(shape_, sums_);
    if (!(std::abs(sums_[0, 0] - shape_.target_output(0, target)) <= max_error)) return false;
    for (int o = 0; o < shape_.outputs; ++o) {
      const float error = sums_[o, 0] - shape_.target_output(o, target);
      std::ranges::fill(pass_.errors.row(o), error);
      if (shape_.output_bias) output_biases_[o] -= rates_[0] * error;
    }
    backward(unit_shape_, unit_weights_, pass_, all_units);
    subtract_scaled(unit_weights_, rates_, pass_.gradients, rows_);
    ++gradient_evaluations;
    return true;
  }

  [[nodiscard]] Matrix predict(const Queries& queries) const override {
    // The queries are answered a few at a time, so that their copies of the weights stay in the cache.
    constexpr int width = 2 * numerics::block_size;
    const Matrix copies = repeat_column(weights(), width);
    const int input_size = shape_.inputs - context_size_;
    const int sets = queries.inputs.rows() / input_size;
    Matrix inputs(sets * shape_.inputs, width);
    Matrix outputs(sets * shape_.outputs, queries.inputs.columns());
    for (int first = 0; first < outputs.columns(); first += width) {
      const int count = std::min(width, outputs.columns() - first);
      for (int row = 0; row < inputs.rows(); ++row) {
        const int i = row % shape_.inputs;
        const auto from = i < input_size ? queries.inputs.row(row / shape_.inputs * input_size + i)
                                         : queries.contexts.row(i - input_size);
        std::ranges::copy(from.subspan(first, count), inputs.row(row).begin());
      }
      const Matrix part = network_outputs(shape_, copies, inputs);
      for (int row = 0; row < part.rows(); ++row) std::ranges::copy(part.row(row).first(count), &outputs[row, first]);
    }
    return outputs;
  }

  void hash(Hash& hash) const override { hash.add(weights()); }
  [[nodiscard]] std::size_t bytes() const override { return sizeof(Mlp) + 3 * unit_weights_.bytes(); }
  [[nodiscard]] int weight_count() const override { return shape_.size(); }

  [[nodiscard]] std::vector<lab::Array> arrays() const override {
    return weight_arrays({.shape = shape_, .codes = Matrix(0, 1), .weights = repeat_column(weights(), 1)});
  }

 private:
  /// Returns the weights as those of one network with the shape `shape_`.
  [[nodiscard]] std::vector<float> weights() const {
    std::vector<float> values = flattened(transposed(unit_weights_));
    if (shape_.output_bias) values.insert(values.end(), output_biases_.begin(), output_biases_.end());
    return values;
  }

  NetworkShape shape_;
  int context_size_;  ///< How many of the network's inputs come from the context.
  NetworkShape unit_shape_;
  Matrix unit_weights_;
  std::vector<float> output_biases_;
  std::vector<int> rows_;
  Vector ones_;
  Vector rates_;
  NetworkPass pass_;
  Matrix sums_;
};

}  // namespace

std::unique_ptr<LearningMethod> start_mlp(const Problem& problem, const Settings& settings) {
  return std::make_unique<Mlp>(problem, settings);
}

}  // namespace lateral::experts
