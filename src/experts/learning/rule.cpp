// Lateral contribution learning: eq. 1 of Pican, Fort and Alexandre, with its integral as a sum over the experts.
//
//     Wᵢ −= ε Σⱼ Kᵢⱼ gⱼ
//
// Wᵢ is expert i's weights, ε the learning rate, and Kᵢⱼ the kernel of eq. 3, which fades with the distance between
// experts i and j. gⱼ is the gradient of the loss λ on expert j's sample. The paper can be read in two ways:
//
//     reading=gradients    gⱼ = ∇λ(Wⱼ; xⱼ, yⱼ), taken at the neighbour's weights, as the equation says
//     reading=examples     gⱼ = ∇λ(Wᵢ; xⱼ, yⱼ), taken at expert i's own weights, as the text says
//
// Every matrix has a column for each expert. Each expert has its own rate εᵢ, so that K's rows can be normalised.
#include "experts/learning/rule.hpp"

#include "experts/simd/update.hpp"

namespace lateral::experts::rule {

void descend(Matrix& weights, const ConnectionGroup& group, const Matrix& gradients, const std::optional<float>& x) {
  const auto& [rows, kernel, rates] = group;
  if (kernel->is_identity()) {
    // Wᵢ −= εᵢ gᵢ, which is backprop.
    subtract_scaled(weights, rates, gradients, rows);
  } else if (kernel->chain()) {
    // Wᵢ −= εᵢ Σⱼ Kᵢⱼ gⱼ. On an even grid the whole sum takes linear time.
    subtract_chain_product(weights, rates, *kernel->chain(), gradients, rows, x);
  } else {
    // Wᵢ −= εᵢ Kᵢⱼ gⱼ, for one j after another.
    for (int j = 0; j < kernel->size(); ++j) subtract_outer(weights, rates, kernel->column(j), gradients, rows);
  }
}

bool share_gradients(Bank& bank, std::span<const ConnectionGroup> groups, float x, ConstRow targets,
                     NetworkPass& pass) {
  // gⱼ = ∇λ(Wⱼ; x, yⱼ), for every j.
  if (!gradients_at_shared_x(bank.shape, bank.weights, x, targets, pass)) return false;
  // Wᵢ −= εᵢ Σⱼ Kᵢⱼ gⱼ. There is one group, unless each connection has its own kernel (eq. 3b).
  for (const ConnectionGroup& group : groups) descend(bank.weights, group, pass.gradients, x);
  return true;
}

bool share_examples(Bank& bank, const ConnectionGroup& group, float x, ConstRow targets, NetworkPass& pass) {
  // φᵢ is expert i's output at x.
  set_input({&x, 1}, pass, bank.all());
  forward(bank.shape, bank.weights, pass, bank.all());
  if (!set_errors(targets, pass)) return false;
  // A gradient is linear in its error. So Σⱼ Kᵢⱼ ∇λ(Wᵢ; x, yⱼ) is one gradient, whose error is φᵢ Σⱼ Kᵢⱼ − Σⱼ Kᵢⱼ yⱼ.
  const Vector& row_sums = group.kernel->row_sums();
  const Vector summed_targets = group.kernel->times(targets);
  for (int i = 0; i < bank.size(); ++i) pass.errors[0, i] = row_sums[i] * pass.outputs[0, i] - summed_targets[i];
  backward(bank.shape, bank.weights, pass, bank.all());
  subtract_scaled(bank.weights, group.rates, pass.gradients, group.rows);
  return true;
}

// When only expert j has a sample, the sum has one term.

bool share_one_gradient(Bank& bank, const ConnectionGroup& group, int j, Example example, NetworkPass& pass) {
  // Wᵢ −= εᵢ Kᵢⱼ ∇λ(Wⱼ; x, y).
  if (!bank.compute_gradients(example, pass, {j, j + 1})) return false;
  subtract_outer(bank.weights, group.rates, group.kernel->column(j), pass.gradients, group.rows);
  return true;
}

bool share_one_example(Bank& bank, const ConnectionGroup& group, int j, Example example, NetworkPass& pass) {
  // Wᵢ −= εᵢ Kᵢⱼ ∇λ(Wᵢ; x, y).
  if (!bank.compute_gradients(example, pass, bank.all())) return false;
  Vector rates = group.kernel->column(j).shares;
  for (int i = 0; i < bank.size(); ++i) rates[i] *= group.rates[i];
  subtract_scaled(bank.weights, rates, pass.gradients, group.rows);
  return true;
}

}  // namespace lateral::experts::rule
