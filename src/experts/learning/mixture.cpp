#include <algorithm>
#include <numeric>

#include "experts/learning/bank.hpp"
#include "experts/learning/baseline.hpp"
#include "experts/learning/spreading.hpp"
#include "experts/parameters.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

namespace portable = numerics::portable;

constexpr float variance = 0.1F;

void softmax(Vector& values) {
  const float largest = std::ranges::max(values);
  // Far tails become exactly 0.
  for (float& value : values) value = value < largest - 20 ? -100 : value - largest;
  portable::apply(portable::Function::exp, values);
  numerics::scale(values, 1 / std::accumulate(values.begin(), values.end(), 0.0F));
}

/// Evenly spaced on a line. Elsewhere, each is the training context furthest from those before it.
Matrix centres_for(const Problem& problem, const Settings& settings) {
  const int count = settings.integer(parameter::mixture_experts);
  if (problem.function && problem.contexts.size() == 1) return lattice(1, count);
  const Matrix contexts = transposed(problem.draw(settings, 0, 500).contexts);
  std::vector<int> picked{0};
  Vector nearest(contexts.columns());
  Vector squares(contexts.columns());
  measure_distances(contexts, column_of(contexts, 0), nearest);
  while (std::ssize(picked) < count) {
    picked.push_back(static_cast<int>(std::ranges::max_element(nearest) - nearest.begin()));
    measure_distances(contexts, column_of(contexts, picked.back()), squares);
    for (int i = 0; i < nearest.size(); ++i) nearest[i] = std::min(nearest[i], squares[i]);
  }
  return gather_columns(contexts, picked);
}

/// Linear logits that differ only by a constant from −s‖c − centre‖²: a row for each coordinate, then the bias.
/// s is 40 for 31 centres on the line, and grows as they come closer.
Matrix start_gate(const Bank& bank) {
  float gaps = 0;
  for (int j = 0; j < bank.size(); ++j) gaps += std::ranges::min(bank.distances_from(j));
  const float sharpness = 40 * (4.0F / 30) * (4.0F / 30) / std::max(gaps / static_cast<float>(bank.size()), 1e-4F);
  const int dimensions = bank.codes.rows();
  Matrix gate(dimensions + 1, bank.size());
  for (int row = 0; row < dimensions; ++row) {
    for (int j = 0; j < bank.size(); ++j) {
      gate(row, j) = 2 * sharpness * bank.codes(row, j);
      gate(dimensions, j) -= sharpness * bank.codes(row, j) * bank.codes(row, j);
    }
  }
  return gate;
}

/// Jacobs, Jordan, Nowlan and Hinton's adaptive mixture of local experts. It descends −ln Σⱼ gⱼ Pⱼ(y), where g is a
/// linear softmax gate: each expert learns in proportion to its posterior hⱼ, and the gate moves towards h.
class Mixture final : public Baseline<Mixture> {
 public:
  Mixture(const Problem& problem, const Settings& settings)
      : bank_(start_bank(problem, settings, centres_for(problem, settings))),
        gate_(start_gate(bank_)),
        rows_(first_indices(bank_.shape.size())),
        pass_(bank_.shape, bank_.size()) {
    change(settings);
  }

  void change(const Settings& settings) override {
    rate_ = settings.real(parameter::mixture_rate);
    gate_rate_ = settings.real(parameter::gate_rate);
  }

  bool learn_one(std::span<const float> context, std::span<const float> input, float target) {
    const Columns all{0, bank_.size()};
    bank_.present(input, pass_, all);
    forward(bank_.shape, bank_.weights, pass_, all);
    if (!compare(bank_.shape, target, pass_, all)) return false;
    backward(bank_.shape, bank_.weights, pass_, all);

    Vector prior = logits(context);
    Vector posterior = log_likelihoods(target);
    numerics::add_scaled(posterior, 1, prior);
    softmax(prior);
    softmax(posterior);

    numerics::add_scaled(prior, -1, posterior);
    for (int row = 0; row < gate_.rows(); ++row) {
      numerics::add_scaled(gate_.row(row), -gate_rate_ * (row < std::ssize(context) ? context[row] : 1), prior);
    }
    numerics::scale(posterior, rate_);
    descend_alone(pass_.gradients, rows_, posterior, bank_.weights);
    evaluations += bank_.size();
    return true;
  }

  [[nodiscard]] Matrix predict(const Probe& probe) const override {
    const int sets = probe.inputs.rows() / bank_.shape.inputs;
    const Matrix contexts = transposed(probe.contexts);
    const Matrix inputs = transposed(probe.inputs);
    Matrix mixed(contexts.rows(), sets * bank_.shape.outputs);
    Matrix outputs;
    for (int point = 0; point < contexts.rows(); ++point) {
      // Along a sweep of x only the gate changes.
      if (point == 0 || !std::ranges::equal(inputs.row(point), inputs.row(point - 1))) {
        outputs = respond(bank_.shape, bank_.weights, bank_.as_seen(inputs.row(point)));
      }
      Vector gate = logits(contexts.row(point));
      softmax(gate);
      project(outputs, gate, mixed.row(point));
    }
    return transposed(mixed);
  }

  void hash(Hash& hash) const override {
    add_rows(hash, bank_.weights);
    add_rows(hash, gate_);
  }

  [[nodiscard]] std::size_t bytes() const override { return sizeof(Mixture) + 3 * bank_.weights.bytes(); }
  [[nodiscard]] int weight_count() const override { return bank_.size() * (bank_.shape.size() + gate_.rows()); }

  [[nodiscard]] std::vector<lab::Array> arrays() const override {
    std::vector<lab::Array> result = weight_arrays(bank_);
    result.push_back(as_array("gate", transposed(gather_columns(gate_, bank_.in_order()))));
    return result;
  }

 private:
  [[nodiscard]] Vector logits(std::span<const float> context) const {
    Vector result(bank_.size());
    std::ranges::copy(gate_.row(gate_.rows() - 1), result.begin());
    combine(result, 1, context, gate_);
    return result;
  }

  /// Of the target, under each expert: Gaussian for a value, and the probability given to a class.
  [[nodiscard]] Vector log_likelihoods(float target) const {
    const Output output = bank_.shape.output;
    const auto errors = pass_.errors.row(output == Output::softmax ? static_cast<int>(target) : 0);
    Vector result(bank_.size());
    if (output == Output::linear) {
      std::ranges::transform(errors, result.begin(), [](float e) { return -e * e / (2 * variance); });
    } else {
      std::ranges::transform(errors, result.begin(), [](float e) { return std::max(1 - std::abs(e), 1e-7F); });
      portable::apply(portable::Function::log, result);
    }
    return result;
  }

  Bank bank_;
  Matrix gate_;
  std::vector<int> rows_;
  Pass pass_;
  float rate_ = 0;
  float gate_rate_ = 0;
};

}  // namespace

std::unique_ptr<Learner> start_mixture(const Problem& problem, const Settings& settings) {
  return std::make_unique<Mixture>(problem, settings);
}

}  // namespace lateral::experts
