#include "masks/analysis/survey.hpp"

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

/// The inner product of two directions (e cᵀ + x λᵀ, λ yᵀ) that differ only in λ, without forming them.
double inner_product(const Pass& pass, bool with_lateral, const Vector& a, const Vector& b) {
  double sum = double{dot(pass.error, pass.error)} * dot(pass.code, pass.code) +
               double{dot(pass.error, pass.input)} * (dot(pass.code, a) + dot(pass.code, b)) +
               double{dot(pass.input, pass.input)} * dot(a, b);
  if (!with_lateral) return sum;
  const double all_outputs = dot(pass.output, pass.output);
  for (int unit = 0; unit < a.size(); ++unit) {
    sum += (all_outputs - pass.output[unit] * pass.output[unit]) * a[unit] * b[unit];
  }
  return sum;
}

}  // namespace

double Survey::mean_error() const {
  return std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size());
}

std::optional<int> Survey::winner(int input) const {
  const ConstRow row = outputs.row(input);
  const auto best = std::ranges::max_element(row, {}, [](float output) { return std::abs(output); });
  return std::abs(*best) > 0 ? std::optional(static_cast<int>(best - row.begin())) : std::nullopt;
}

Task<Survey> survey(const Learner& learner, const Matrix& samples) {
  Survey result{.outputs = Matrix(samples.rows(), learner.net.units())};
  Pass pass(learner.net);
  TimeSlice slice;
  for (int item = 0; item < samples.rows(); ++item) {
    std::ranges::copy(samples.row(item), pass.input.begin());
    learner.respond(pass);
    std::ranges::copy(pass.output, result.outputs.row(item).begin());
    result.errors.push_back(dot(pass.error, pass.error));
    result.unsettled += pass.settled ? 0 : 1;
    if (item % 4 == 3 && slice.over()) co_yield pause_point;
  }
  co_return result;
}

Task<Matrix> correlations(Matrix outputs) {
  // Taking the first row away leaves a constant output exactly zero, which its rounded mean would not.
  Vector first(outputs.columns());
  Vector mean(outputs.columns());
  std::ranges::copy(outputs.row(0), first.begin());
  for (int item = 0; item < outputs.rows(); ++item) {
    numerics::add_scaled(outputs.row(item), -1, first);
    numerics::add_scaled(mean, 1 / static_cast<float>(outputs.rows()), outputs.row(item));
  }
  for (int item = 0; item < outputs.rows(); ++item) numerics::add_scaled(outputs.row(item), -1, mean);

  const Matrix moments = co_await transpose_times(outputs, outputs);
  Matrix result = moments;
  for (int i = 0; i < result.rows(); ++i) {
    for (int j = 0; j < result.rows(); ++j) {
      const float spread = std::sqrt(moments(i, i)) * std::sqrt(moments(j, j));
      result(i, j) = spread > 0 ? moments(i, j) / spread : std::numeric_limits<float>::quiet_NaN();
    }
  }
  co_return result;
}

Task<std::optional<double>> gradient_cosine(const Learner& learner) {
  if (!learner.is_lmser()) co_return std::nullopt;
  const Matrix samples = few_inputs(*learner.source, inputs_for_gradients);
  const bool with_lateral = learner.tuning.lateral == Lateral::learned;
  Pass pass(learner.net);
  TimeSlice slice;
  double sum = 0;
  int count = 0;
  for (int item = 0; item < samples.rows(); ++item) {
    std::ranges::copy(samples.row(item), pass.input.begin());
    learner.respond(pass);
    paper_rule.feed_back(learner.net, learner.tuning, pass);
    const Vector simplified = pass.feedback;
    exact_rule.feed_back(learner.net, learner.tuning, pass);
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
