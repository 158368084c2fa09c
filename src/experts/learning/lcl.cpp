// Eq. 1 of Pican, Fort and Alexandre, with its integral as a plain sum. It can be read in two ways:
//
//   gradients:  Wᵢ −= ε Σⱼ Kᵢⱼ ∇λ(Wⱼ; xⱼ, yⱼ)
//   examples:   Wᵢ −= ε Σⱼ Kᵢⱼ ∇λ(Wᵢ; xⱼ, yⱼ)
//
// A step either gives every region j a sample at the same x, or gives one to a single region.
#include "experts/learning/lcl.hpp"

namespace lateral::experts {

bool Lcl::share_gradients(std::span<const float> x, std::span<const float> targets) {
  if (!take_gradients_at(bank_.shape, bank_.weights, x[0], targets.data(), pass_)) return false;
  for (const auto& [rows, kernel, steps] : pathways_) {
    kernel->spread_at(x[0], pass_.gradients, rows, steps, bank_.weights);
  }
  if (agreement_) agreement_->add(pass_.gradients);
  evaluations += bank_.size();
  return true;
}

// A gradient is linear in its error, so the sum is one gradient whose error is Σⱼ Kᵢⱼ (φᵢ − yⱼ).
bool Lcl::share_examples(std::span<const float> x, std::span<const float> targets) {
  const Columns all{0, bank_.size()};
  const auto& [rows, kernel, steps] = pathways_.front();
  present(x, pass_, all);
  forward(bank_.shape, bank_.weights, pass_, all);
  if (!compare(targets.data(), pass_)) return false;
  const Vector& row_sums = kernel->row_sums();
  const Vector smoothed = kernel->smooth(targets);
  for (int i = 0; i < bank_.size(); ++i) pass_.errors(0, i) = row_sums[i] * pass_.outputs(0, i) - smoothed[i];
  backward(bank_.shape, bank_.weights, pass_, all);
  descend_alone(pass_.gradients, rows, steps, bank_.weights);
  evaluations += bank_.size();
  return true;
}

bool Lcl::spread_gradient(int region, std::span<const float> input, float target) {
  if (!take_gradients(input, target, {region, region + 1})) return false;
  const auto& [rows, kernel, steps] = pathways_.front();
  kernel->spread(region, pass_.gradients, rows, steps, bank_.weights);
  return true;
}

bool Lcl::spread_example(int region, std::span<const float> input, float target) {
  if (!take_gradients(input, target, {0, bank_.size()})) return false;
  const auto& [rows, kernel, steps] = pathways_.front();
  Vector shares = kernel->shares(region);
  for (int i = 0; i < bank_.size(); ++i) shares[i] *= steps[i];
  descend_alone(pass_.gradients, rows, shares, bank_.weights);
  return true;
}

bool Lcl::take_gradients(std::span<const float> input, float target, Columns columns) {
  bank_.present(input, pass_, columns);
  forward(bank_.shape, bank_.weights, pass_, columns);
  if (!compare(bank_.shape, target, pass_, columns)) return false;
  backward(bank_.shape, bank_.weights, pass_, columns);
  evaluations += columns.last - columns.first;
  return true;
}

bool Lcl::learn_row(const Samples& samples, int row) {
  const auto input = samples.inputs.row(row);
  const auto targets = samples.targets.row(row);
  const bool gradients = reading_ == Reading::gradients;
  if (samples.contexts.rows() == 0) return gradients ? share_gradients(input, targets) : share_examples(input, targets);
  const int region = bank_.nearest(samples.contexts.row(row), squares_);
  if (!(gradients ? spread_gradient(region, input, targets[0]) : spread_example(region, input, targets[0])))
    return false;
  if (growing_) follow_context(samples.contexts.row(row), region);
  return true;
}

int Lcl::learn(const Samples& samples) {
  int row = 0;
  while (row < samples.inputs.rows() && learn_row(samples, row)) ++row;
  return row;
}

std::vector<float> Lcl::contribution(const Samples& next, int expert, int source) const {
  std::vector<float> changes(bank_.shape.size());
  const bool shared = next.contexts.rows() == 0;
  Lcl trial = *this;
  if (!shared && bank_.nearest(next.contexts.row(0), trial.squares_) != source) return changes;
  const int at = reading_ == Reading::gradients ? source : expert;
  if (!trial.take_gradients(next.inputs.row(0), next.targets(0, shared ? source : 0), {at, at + 1})) return changes;
  for (const auto& [rows, kernel, steps] : pathways_) {
    const float step = steps[expert] * kernel->shares(source)[expert];
    for (const int row : rows) changes[row] = -step * trial.pass_.gradients(row, at);
  }
  return changes;
}

}  // namespace lateral::experts
