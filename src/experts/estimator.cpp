#include "experts/estimator.hpp"

#include <Eigen/Cholesky>

#include "experts/outputs_along_x.hpp"
#include "numerics/eigen.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

constexpr int centre_count = 20;
constexpr double ridge = 1e-6;

// Returns the design matrix: a row for each tanh feature, and a last row of ones. The rows are nearly linearly
// dependent, so the fit needs double precision.
Eigen::MatrixXd features(std::span<const float> thetas) {
  constexpr float spacing = 2 * domain_limit / (centre_count - 1);
  Matrix values(centre_count + 1, static_cast<int>(thetas.size()));
  std::ranges::fill(values.row(centre_count), 1.0F);
  for (int centre = 0; centre < centre_count; ++centre) {
    std::ranges::transform(thetas, values.row(centre).begin(),
                           [&](float theta) { return (theta - evenly_spaced(centre, centre_count)) / spacing; });
    numerics::portable::apply(numerics::portable::Function::tanh, values.row(centre));
  }
  return as_eigen(values).cast<double>();
}

}  // namespace

WeightEstimator::WeightEstimator(const Bank& bank) : weight_count_(bank.weights.rows()) {
  const Eigen::MatrixXd design = features(bank.codes.row(0));
  Eigen::MatrixXd normal = design.lazyProduct(design.transpose());
  normal.diagonal().array() += ridge;
  const Eigen::LDLT<Eigen::MatrixXd> factors(normal);
  for (int row = 0; row < weight_count_; ++row) {
    const Eigen::VectorXd learned = as_eigen(bank.weights).row(row).cast<double>();
    const Eigen::VectorXd fitted = factors.solve(Eigen::VectorXd(design.lazyProduct(learned)));
    coefficients_.insert(coefficients_.end(), fitted.begin(), fitted.end());
  }
}

Matrix WeightEstimator::weights_at(std::span<const float> thetas) const {
  const Eigen::Map<const Eigen::MatrixXd> coefficients(coefficients_.data(), centre_count + 1, weight_count_);
  Matrix weights(weight_count_, static_cast<int>(thetas.size()));
  as_eigen(weights) = coefficients.transpose().lazyProduct(features(thetas)).cast<float>();
  return weights;
}

Matrix midpoints(const Bank& bank) {
  const std::vector<int> order = bank.experts_by_theta();
  Matrix thetas(1, bank.size() - 1);
  for (int i = 0; i < thetas.columns(); ++i) thetas[0, i] = (bank.codes[0, order[i]] + bank.codes[0, order[i + 1]]) / 2;
  return thetas;
}

Vector estimator_losses(const Problem& problem, const Bank& bank) {
  const Matrix unseen = midpoints(bank);
  const Matrix outputs = outputs_along_x(bank.shape, WeightEstimator(bank).weights_at(unseen.row(0)));
  return mean_squared_errors(outputs, problem.function->table(even_points(1, x_count).row(0), unseen));
}

}  // namespace lateral::experts
