#include "experts/learning/agreement.hpp"

#include <algorithm>
#include <numbers>

#include "experts/grid.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

NeighbourAgreement::NeighbourAgreement(const NetworkShape& shape, int experts)
    : gradient_sums_(shape.size(), experts), sign_agreement_(shape.size(), experts - 1), affinity_(sign_agreement_) {}

void NeighbourAgreement::add(const Matrix& gradients) {
  numerics::add_scaled(gradient_sums_.with_padding(), 1, gradients.with_padding());
}

void NeighbourAgreement::end_epoch(const Matrix& weights) {
  const Matrix g = grid_in_theta_order(gradient_sums_);
  const Matrix w = grid_in_theta_order(weights);
  for (int row = 0; row < g.rows(); ++row) {
    const auto m = sign_agreement_.row(row);
    const auto a = affinity_.row(row);
    // m += 0.2 (sign(gᵢgᵢ₊₁) − m), and a = max(m, 0) exp(−(Δw/0.5)²).
    for (int i = 0; i < affinity_.columns(); ++i) {
      m[i] += 0.2F * (sign(g[row, i]) * sign(g[row, i + 1]) - m[i]);
      const float difference = (w[row, i] - w[row, i + 1]) / 0.5F;
      a[i] = -difference * difference;
    }
    numerics::portable::apply(numerics::portable::Function::exp, a);
    for (int i = 0; i < affinity_.columns(); ++i) a[i] *= std::max(m[i], 0.0F);
  }
  gradient_sums_ = Matrix(g.rows(), g.columns());
}

std::vector<float> NeighbourAgreement::zetas(int row, float zeta) const {
  std::vector<float> result(affinity_.row(row).begin(), affinity_.row(row).end());
  for (float& value : result) value *= -std::numbers::ln10_v<float>;
  numerics::portable::apply(numerics::portable::Function::exp, result);
  for (float& value : result) value *= 2 * zeta;
  return result;
}

}  // namespace lateral::experts
