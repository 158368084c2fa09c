#include <algorithm>
#include <cmath>

#include "experts/learning/bank.hpp"
#include "experts/learning/baseline.hpp"
#include "experts/learning/spreading.hpp"
#include "experts/parameters.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

/// One perceptron that takes the context as further inputs. To keep SIMD busy, it learns as a row of networks with
/// one hidden unit each, whose outputs are added up.
class Mlp final : public Baseline<Mlp> {
 public:
  Mlp(const Problem& problem, const Settings& settings)
      : shape_(problem.shape(settings.integer(parameter::mlp_units))),
        contexts_(problem.local ? 0 : static_cast<int>(problem.contexts.size())),
        unit_{.inputs = shape_.inputs + contexts_, .hidden = 1, .outputs = shape_.outputs},
        units_(unit_.size(), shape_.hidden),
        biases_(shape_.outputs),
        rows_(first_indices(unit_.size())),
        ones_(shape_.hidden),
        pass_(unit_, shape_.hidden),
        sums_(shape_.outputs, 1) {
    shape_.inputs = unit_.inputs;
    std::ranges::fill(ones_, 1.0F);
    numerics::Random random(settings.seed(), numerics::Stream::weights);
    for (int unit = 0; unit < shape_.hidden; ++unit) {
      for (const int row : rows_) {
        const float spread = unit_.is_outgoing(row) ? 0.1F : settings.real(parameter::mlp_spread);
        units_(row, unit) = random.uniform(-spread, spread);
      }
    }
    change(settings);
  }

  void change(const Settings& settings) override {
    steps_ = ones_;
    numerics::scale(steps_, settings.real(parameter::mlp_rate));
  }

  bool learn_one(std::span<const float> context, std::span<const float> input, float target) {
    const Columns all{0, shape_.hidden};
    std::array<float, std::size_t{2} * most_inputs> both{};
    std::ranges::copy(context.first(contexts_), std::ranges::copy(input, both.begin()).out);
    present(std::span(both).first(unit_.inputs), pass_, all);
    forward(unit_, units_, pass_, all);
    for (int o = 0; o < shape_.outputs; ++o) sums_(o, 0) = biases_[o] + numerics::dot(pass_.outputs.row(o), ones_);
    activate(shape_, sums_);
    if (!(std::abs(sums_(0, 0) - shape_.wanted(0, target)) <= largest_error)) return false;
    for (int o = 0; o < shape_.outputs; ++o) {
      const float error = sums_(o, 0) - shape_.wanted(o, target);
      std::ranges::fill(pass_.errors.row(o), error);
      if (shape_.output_bias) biases_[o] -= steps_[0] * error;
    }
    backward(unit_, units_, pass_, all);
    descend_alone(pass_.gradients, rows_, steps_, units_);
    ++evaluations;
    return true;
  }

  [[nodiscard]] Matrix predict(const Probe& probe) const override {
    // A few columns at a time, so that their copies of the weights stay in the cache.
    constexpr int width = 2 * numerics::block;
    const Matrix copies = repeat_column(weights(), width);
    const int own = shape_.inputs - contexts_;
    const int sets = probe.inputs.rows() / own;
    Matrix inputs(sets * shape_.inputs, width);
    Matrix outputs(sets * shape_.outputs, probe.inputs.columns());
    for (int first = 0; first < outputs.columns(); first += width) {
      const int count = std::min(width, outputs.columns() - first);
      for (int row = 0; row < inputs.rows(); ++row) {
        const int i = row % shape_.inputs;
        const auto from = i < own ? probe.inputs.row(row / shape_.inputs * own + i) : probe.contexts.row(i - own);
        std::ranges::copy(from.subspan(first, count), inputs.row(row).begin());
      }
      const Matrix part = respond(shape_, copies, inputs);
      for (int row = 0; row < part.rows(); ++row) std::ranges::copy(part.row(row).first(count), &outputs(row, first));
    }
    return outputs;
  }

  void hash(Hash& hash) const override { hash.add(weights()); }
  [[nodiscard]] std::size_t bytes() const override { return sizeof(Mlp) + 3 * units_.bytes(); }
  [[nodiscard]] int weight_count() const override { return shape_.size(); }

  [[nodiscard]] std::vector<lab::Array> arrays() const override {
    return weight_arrays({.shape = shape_, .codes = Matrix(0, 1), .weights = repeat_column(weights(), 1), .grid = {0}});
  }

 private:
  /// As one network of `shape_`.
  [[nodiscard]] std::vector<float> weights() const {
    std::vector<float> all = flattened(transposed(units_));
    if (shape_.output_bias) all.insert(all.end(), biases_.begin(), biases_.end());
    return all;
  }

  Shape shape_;
  int contexts_;  ///< How many of the inputs are the context's.
  Shape unit_;
  Matrix units_;
  std::vector<float> biases_;
  std::vector<int> rows_;
  Vector ones_;
  Vector steps_;
  Pass pass_;
  Matrix sums_;
};

}  // namespace

std::unique_ptr<Learner> start_mlp(const Problem& problem, const Settings& settings) {
  return std::make_unique<Mlp>(problem, settings);
}

}  // namespace lateral::experts
