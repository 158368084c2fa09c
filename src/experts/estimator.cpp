#include "experts/estimator.hpp"

#include <Eigen/Cholesky>

#include "experts/sweep.hpp"
#include "numerics/eigen.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

constexpr int centres = 20;
constexpr double ridge = 1e-6;

// The features are nearly dependent, so floats are not enough for the fit.
Eigen::MatrixXd features(std::span<const float> thetas) {
  constexpr float spacing = 2 * edge / (centres - 1);
  Matrix values(centres + 1, static_cast<int>(thetas.size()));
  std::ranges::fill(values.row(centres), 1.0F);
  for (int centre = 0; centre < centres; ++centre) {
    std::ranges::transform(thetas, values.row(centre).begin(),
                           [&](float theta) { return (theta - spaced(centre, centres)) / spacing; });
    numerics::portable::apply(numerics::portable::Function::tanh, values.row(centre));
  }
  return as_eigen(values).cast<double>();
}

}  // namespace

Estimator::Estimator(const Bank& bank) : weights_(bank.weights.rows()) {
  const Eigen::MatrixXd design = features(bank.codes.row(0));
  Eigen::MatrixXd normal = design.lazyProduct(design.transpose());
  normal.diagonal().array() += ridge;
  const Eigen::LDLT<Eigen::MatrixXd> factors(normal);
  for (int row = 0; row < weights_; ++row) {
    const Eigen::VectorXd wanted = as_eigen(bank.weights).row(row).cast<double>();
    const Eigen::VectorXd fitted = factors.solve(Eigen::VectorXd(design.lazyProduct(wanted)));
    coefficients_.insert(coefficients_.end(), fitted.begin(), fitted.end());
  }
}

Matrix Estimator::weights_at(std::span<const float> thetas) const {
  const Eigen::Map<const Eigen::MatrixXd> coefficients(coefficients_.data(), centres + 1, weights_);
  Matrix weights(weights_, static_cast<int>(thetas.size()));
  as_eigen(weights) = coefficients.transpose().lazyProduct(features(thetas)).cast<float>();
  return weights;
}

Matrix midpoints(const Bank& bank) {
  const std::vector<int> order = bank.in_order();
  Matrix thetas(1, bank.size() - 1);
  for (int i = 0; i < thetas.columns(); ++i) thetas(0, i) = (bank.codes(0, order[i]) + bank.codes(0, order[i + 1])) / 2;
  return thetas;
}

Vector estimator_losses(const Problem& problem, const Bank& bank) {
  const Matrix unseen = midpoints(bank);
  const Matrix outputs = respond_along_x(bank.shape, Estimator(bank).weights_at(unseen.row(0)));
  return mean_squared_errors(outputs, problem.function->over(lattice(1, x_count).row(0), unseen));
}

}  // namespace lateral::experts
