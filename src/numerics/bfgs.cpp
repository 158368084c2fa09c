#include "numerics/bfgs.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace lateral::numerics {

namespace {

// Plain loops, since the order of Eigen's sums depends on the build.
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

struct Position {
  Doubles point;
  Doubles gradient;
  double value = 0;
};

// Bisection for Wolfe's weak conditions. It stays put if it finds no step that lowers the value enough.
Position search_line(const Objective& objective, const Position& from, const Doubles& ascent) {
  constexpr int most_trials = 20;
  const double slope = dot(from.gradient, ascent);
  Position best = from;
  Position trial = from;
  double too_short = 0;
  double too_long = 0;
  double length = 1;
  for (int count = 0; count < most_trials && slope > 0; ++count) {
    for (std::size_t i = 0; i < ascent.size(); ++i) trial.point[i] = from.point[i] - length * ascent[i];
    trial.value = objective(trial.point, trial.gradient);
    if (trial.value < from.value - 1e-4 * length * slope) {
      best = trial;
      if (dot(trial.gradient, ascent) <= 0.9 * slope) break;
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
  const Objective counted = [&](std::span<const double> at, std::span<double> gradient) {
    ++calls;
    return objective(at, gradient);
  };
  Position here{.point = {point.begin(), point.end()}, .gradient = Doubles(point.size())};
  here.value = counted(here.point, here.gradient);
  InverseHessian inverse(point.size());
  for (int iteration = 0; iteration < iterations; ++iteration) {
    Position there = search_line(counted, here, inverse.times(here.gradient));
    if (there.point == here.point) break;
    inverse.update(difference(there.point, here.point), difference(there.gradient, here.gradient));
    here = std::move(there);
  }
  std::ranges::copy(here.point, point.begin());
  return calls;
}

}  // namespace lateral::numerics
