#include <algorithm>
#include <numeric>

#include "experts/learning/bank.hpp"
#include "experts/learning/baseline.hpp"
#include "experts/parameters.hpp"
#include "experts/simd/update.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

namespace portable = numerics::portable;

/// σ² of the Gaussian that each expert puts around its output.
constexpr float noise_variance = 0.1F;

void softmax(Vector& values) {
  const float largest = std::ranges::max(values);
  // A value far below the largest is given a probability of exactly 0, which avoids slow subnormal numbers.
  for (float& value : values) value = value < largest - 20 ? -100 : value - largest;
  portable::apply(portable::Function::exp, values);
  numerics::scale(values, 1 / std::accumulate(values.begin(), values.end(), 0.0F));
}

/// Returns the experts' centres, which become the bank's codes. For a function with a one-dimensional context, they are
/// evenly spaced. For any other problem, they are chosen from the training contexts by farthest-point sampling.
Matrix centres_for(const Problem& problem, const Settings& settings) {
  const int count = settings.integer(parameter::mixture_experts);
  if (problem.function && problem.contexts.size() == 1) return even_points(1, count);
  const Matrix contexts = transposed(problem.draw(settings, 0, 500).contexts);
  std::vector<int> centres{0};
  Vector nearest(contexts.columns());
  Vector distances(contexts.columns());
  squared_distances(contexts, column_of(contexts, 0), nearest);
  while (std::ssize(centres) < count) {
    centres.push_back(static_cast<int>(std::ranges::max_element(nearest) - nearest.begin()));
    squared_distances(contexts, column_of(contexts, centres.back()), distances);
    for (int i = 0; i < nearest.size(); ++i) nearest[i] = std::min(nearest[i], distances[i]);
  }
  return gather_columns(contexts, centres);
}

/// Returns the gate's initial weights: a row for each coordinate of the context c, and then the biases. They give
/// logits that differ from −s‖c − centre‖² by the same amount for every expert. The sharpness s is inversely
/// proportional to the mean squared distance from a centre to its nearest neighbour, and is 40 at a distance of 4/30.
Matrix initial_gate_weights(const Bank& bank) {
  float nearest_sum = 0;
  for (int j = 0; j < bank.size(); ++j) nearest_sum += std::ranges::min(bank.squared_distances_from(j));
  const float sharpness =
      40 * (4.0F / 30) * (4.0F / 30) / std::max(nearest_sum / static_cast<float>(bank.size()), 1e-4F);
  const int dimensions = bank.codes.rows();
  Matrix gate(dimensions + 1, bank.size());
  for (int row = 0; row < dimensions; ++row) {
    for (int j = 0; j < bank.size(); ++j) {
      gate[row, j] = 2 * sharpness * bank.codes[row, j];
      gate[dimensions, j] -= sharpness * bank.codes[row, j] * bank.codes[row, j];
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
        gate_(initial_gate_weights(bank_)),
        all_weight_rows_(first_indices(bank_.shape.size())),
        pass_(bank_.shape, bank_.size()) {
    change(settings);
  }

  void change(const Settings& settings) override {
    rate_ = settings.real(parameter::mixture_rate);
    gate_rate_ = settings.real(parameter::gate_rate);
  }

  bool learn_one(std::span<const float> context, std::span<const float> input, float target) {
    if (!bank_.compute_gradients({input, target}, pass_, bank_.all())) return false;

    Vector prior = logits(context);
    Vector posterior = log_likelihoods(target);
    numerics::add_scaled(posterior, 1, prior);
    softmax(prior);
    softmax(posterior);

    // The gradient of the loss with respect to the gate's logits is prior − posterior.
    Vector logit_gradient = std::move(prior);
    numerics::add_scaled(logit_gradient, -1, posterior);
    for (int row = 0; row < gate_.rows(); ++row) {
      numerics::add_scaled(gate_.row(row), -gate_rate_ * (row < std::ssize(context) ? context[row] : 1),
                           logit_gradient);
    }
    Vector expert_rates = std::move(posterior);
    numerics::scale(expert_rates, rate_);
    subtract_scaled(bank_.weights, expert_rates, pass_.gradients, all_weight_rows_);
    gradient_evaluations += bank_.size();
    return true;
  }

  [[nodiscard]] Matrix predict(const Queries& queries) const override {
    const int sets = queries.inputs.rows() / bank_.shape.inputs;
    const Matrix contexts = transposed(queries.contexts);
    const Matrix inputs = transposed(queries.inputs);
    Matrix mixed(contexts.rows(), sets * bank_.shape.outputs);
    Matrix outputs;
    for (int point = 0; point < contexts.rows(); ++point) {
      // If the inputs are those of the previous point, only the gate's output changes.
      if (point == 0 || !std::ranges::equal(inputs.row(point), inputs.row(point - 1))) {
        outputs = network_outputs(bank_.shape, bank_.weights, bank_.inputs_for_all(inputs.row(point)));
      }
      Vector gate = logits(contexts.row(point));
      softmax(gate);
      project(outputs, gate, mixed.row(point));
    }
    return transposed(mixed);
  }

  void hash(Hash& hash) const override {
    hash_rows(hash, bank_.weights);
    hash_rows(hash, gate_);
  }

  [[nodiscard]] std::size_t bytes() const override { return sizeof(Mixture) + 3 * bank_.weights.bytes(); }
  [[nodiscard]] int weight_count() const override { return bank_.size() * (bank_.shape.size() + gate_.rows()); }

  [[nodiscard]] std::vector<lab::Array> arrays() const override {
    std::vector<lab::Array> result = weight_arrays(bank_);
    result.push_back(as_array("gate", transposed(gather_columns(gate_, bank_.experts_by_theta()))));
    return result;
  }

 private:
  [[nodiscard]] Vector logits(std::span<const float> context) const {
    Vector result(bank_.size());
    std::ranges::copy(gate_.row(gate_.rows() - 1), result.begin());
    add_weighted_rows(result, 1, context, gate_);
    return result;
  }

  /// Returns each expert's log-likelihood of the target: Gaussian for a number, or the log of the probability that the
  /// expert gives to the right class.
  [[nodiscard]] Vector log_likelihoods(float target) const {
    const OutputKind output = bank_.shape.output;
    const auto errors = pass_.errors.row(output == OutputKind::softmax ? static_cast<int>(target) : 0);
    Vector result(bank_.size());
    if (output == OutputKind::linear) {
      std::ranges::transform(errors, result.begin(), [](float e) { return -e * e / (2 * noise_variance); });
    } else {
      std::ranges::transform(errors, result.begin(), [](float e) { return std::max(1 - std::abs(e), 1e-7F); });
      portable::apply(portable::Function::log, result);
    }
    return result;
  }

  Bank bank_;
  Matrix gate_;
  std::vector<int> all_weight_rows_;
  NetworkPass pass_;
  float rate_ = 0;
  float gate_rate_ = 0;
};

}  // namespace

std::unique_ptr<LearningMethod> start_mixture(const Problem& problem, const Settings& settings) {
  return std::make_unique<Mixture>(problem, settings);
}

}  // namespace lateral::experts
