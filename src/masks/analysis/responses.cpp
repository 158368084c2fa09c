#include "masks/analysis/responses.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/time_slice.hpp"
#include "masks/analysis/evaluation.hpp"

namespace lateral::masks {

namespace {

using numerics::dot;

constexpr int inputs_for_gradients = 48;

/// Returns the inner product of two updates (e cᵀ + x λᵀ, λ yᵀ), one with λ = a and one with λ = b. It does not form
/// the updates' matrices.
double inner_product(const Pass& pass, bool with_lateral, const Vector& a, const Vector& b) {
  double sum = double{dot(pass.error, pass.error)} * dot(pass.code, pass.code) +
               double{dot(pass.error, pass.input)} * (dot(pass.code, a) + dot(pass.code, b)) +
               double{dot(pass.input, pass.input)} * dot(a, b);
  if (!with_lateral) return sum;
  const double squared_output_length = dot(pass.output, pass.output);
  for (int unit = 0; unit < a.size(); ++unit) {
    sum += (squared_output_length - pass.output[unit] * pass.output[unit]) * a[unit] * b[unit];
  }
  return sum;
}

}  // namespace

double Responses::mean_error() const {
  return std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size());
}

std::optional<int> Responses::winner(int input) const {
  const ConstRow row = outputs.row(input);
  const auto best = std::ranges::max_element(row, {}, [](float output) { return std::abs(output); });
  return std::abs(*best) > 0 ? std::optional(static_cast<int>(best - row.begin())) : std::nullopt;
}

Task<Responses> respond_to_all(const Learner& learner, const Matrix& samples) {
  Responses result{.outputs = Matrix(samples.rows(), learner.net.units())};
  Pass pass(learner.net);
  TimeSlice slice;
  for (int item = 0; item < samples.rows(); ++item) {
    std::ranges::copy(samples.row(item), pass.input.begin());
    learner.respond(pass);
    std::ranges::copy(pass.output, result.outputs.row(item).begin());
    result.errors.push_back(dot(pass.error, pass.error));
    result.unsettled += pass.settled ? 0 : 1;
    // Reading the clock takes a noticeable part of one response's time, so it is read at every fourth input.
    if (item % 4 == 3 && slice.over()) co_yield pause_point;
  }
  co_return result;
}

Task<Matrix> correlations(Matrix outputs) {
  // Subtracting the first row makes a constant output exactly zero. Subtracting only the rounded mean would not.
  Vector first(outputs.columns());
  Vector mean(outputs.columns());
  std::ranges::copy(outputs.row(0), first.begin());
  for (int item = 0; item < outputs.rows(); ++item) {
    numerics::add_scaled(outputs.row(item), -1, first);
    numerics::add_scaled(mean, 1 / static_cast<float>(outputs.rows()), outputs.row(item));
  }
  for (int item = 0; item < outputs.rows(); ++item) numerics::add_scaled(outputs.row(item), -1, mean);

  const Matrix covariances = co_await transpose_times(outputs, outputs);
  Matrix result = covariances;
  for (int i = 0; i < result.rows(); ++i) {
    for (int j = 0; j < result.rows(); ++j) {
      const float deviations = std::sqrt(covariances[i, i]) * std::sqrt(covariances[j, j]);
      result[i, j] = deviations > 0 ? covariances[i, j] / deviations : std::numeric_limits<float>::quiet_NaN();
    }
  }
  co_return result;
}

Task<std::optional<double>> gradient_cosine(const Learner& learner) {
  if (!learner.rule_kind->is_lmser) co_return std::nullopt;
  const Matrix samples = first_samples(*learner.sampler, inputs_for_gradients);
  const bool with_lateral = learner.options.lateral == LateralMode::learned;
  const std::shared_ptr<const Rule> paper_equations = paper_rule.make({});
  const std::shared_ptr<const Rule> exact_equations = exact_rule.make({});
  Pass pass(learner.net);
  TimeSlice slice;
  double sum = 0;
  int count = 0;
  for (int item = 0; item < samples.rows(); ++item) {
    std::ranges::copy(samples.row(item), pass.input.begin());
    learner.respond(pass);
    paper_equations->compute_feedback(learner.net, learner.options, pass);
    const Vector simplified = pass.feedback;
    exact_equations->compute_feedback(learner.net, learner.options, pass);
    const auto inner = [&](const Vector& a, const Vector& b) { return inner_product(pass, with_lateral, a, b); };
    const Vector& exact = pass.feedback;
    const double cosine = inner(simplified, exact) / std::sqrt(inner(simplified, simplified) * inner(exact, exact));
    if (std::isfinite(cosine)) {
      sum += std::clamp(cosine, -1.0, 1.0);
      ++count;
    }
    if (slice.over()) co_yield pause_point;
  }
  co_return count > 0 ? std::optional(sum / count) : std::nullopt;
}

}  // namespace lateral::masks
