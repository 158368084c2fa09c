#include "numerics/bfgs.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace lateral::numerics {

namespace {

// This file uses plain loops, because the order of Eigen's sums depends on the build.
using Doubles = std::vector<double>;

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

class InverseHessian {
 public:
  explicit InverseHessian(std::size_t size) : size_(size), values_(size * size) {
    for (std::size_t i = 0; i < size; ++i) values_[i * size + i] = 1;
  }

  [[nodiscard]] Doubles times(const Doubles& vector) const {
    Doubles result(size_);
    for (std::size_t i = 0; i < size_; ++i) result[i] = dot(std::span(values_).subspan(i * size_, size_), vector);
    return result;
  }

  /// H ← (I − syᵀ/sᵀy) H (I − ysᵀ/sᵀy) + ssᵀ/sᵀy, for a step s that changed the gradient by y.
  void update(const Doubles& s, const Doubles& y) {
    const double curvature = dot(s, y);
    // Without positive curvature, H would stop pointing downhill.
    if (curvature <= 0 || curvature * curvature <= 1e-16 * dot(s, s) * dot(y, y)) return;
    const Doubles hy = times(y);
    const double rho = 1 / curvature;
    const double stretch = 1 + rho * dot(y, hy);
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t j = 0; j < size_; ++j) {
        values_[i * size_ + j] += rho * (stretch * s[i] * s[j] - hy[i] * s[j] - s[i] * hy[j]);
      }
    }
  }

 private:
  std::size_t size_;
  Doubles values_;
};

struct EvaluatedPoint {
  Doubles point;
  Doubles gradient;
  double value = 0;
};

// Searches against the direction `ascent`, by bisection, for a step that meets the weak Wolfe conditions. Returns
// `from` if no step lowers the value enough.
EvaluatedPoint line_search(const Objective& objective, const EvaluatedPoint& from, const Doubles& ascent) {
  constexpr int max_trials = 20;
  constexpr double sufficient_decrease = 1e-4;
  constexpr double curvature_factor = 0.9;
  const double slope = dot(from.gradient, ascent);
  EvaluatedPoint best = from;
  EvaluatedPoint trial = from;
  double too_short = 0;
  double too_long = 0;
  double length = 1;
  for (int count = 0; count < max_trials && slope > 0; ++count) {
    for (std::size_t i = 0; i < ascent.size(); ++i) trial.point[i] = from.point[i] - length * ascent[i];
    trial.value = objective(trial.point, trial.gradient);
    if (trial.value < from.value - sufficient_decrease * length * slope) {
      best = trial;
      if (dot(trial.gradient, ascent) <= curvature_factor * slope) break;
      too_short = length;
    } else {
      too_long = length;
    }
    length = too_long > 0 ? (too_short + too_long) / 2 : 2 * length;
  }
  return best;
}

Doubles difference(Doubles a, const Doubles& b) {
  std::ranges::transform(a, b, a.begin(), std::minus());
  return a;
}

}  // namespace

int minimise_bfgs(const Objective& objective, std::span<double> point, int iterations) {
  int calls = 0;
  const Objective counting_objective = [&](std::span<const double> at, std::span<double> gradient) {
    ++calls;
    return objective(at, gradient);
  };
  EvaluatedPoint current{.point = {point.begin(), point.end()}, .gradient = Doubles(point.size())};
  current.value = counting_objective(current.point, current.gradient);
  InverseHessian inverse_hessian(point.size());
  for (int iteration = 0; iteration < iterations; ++iteration) {
    EvaluatedPoint next = line_search(counting_objective, current, inverse_hessian.times(current.gradient));
    if (next.point == current.point) break;
    inverse_hessian.update(difference(next.point, current.point), difference(next.gradient, current.gradient));
    current = std::move(next);
  }
  std::ranges::copy(current.point, point.begin());
  return calls;
}

}  // namespace lateral::numerics
