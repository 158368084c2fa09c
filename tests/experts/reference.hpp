#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "experts/network.hpp"

/// A second implementation of the networks and the rule, in float64 and written to be obviously right.
namespace reference {

using lateral::experts::NetworkShape;
using lateral::experts::OutputKind;
using Values = std::vector<double>;

inline double loss(const NetworkShape& shape, const Values& weights, const Values& input, double target) {
  Values sums(shape.outputs);
  for (int to = 0; to < shape.outputs; ++to) {
    sums[to] = shape.output_bias ? weights[shape.output_bias_row(to)] : 0;
    for (int unit = 0; unit < shape.hidden; ++unit) {
      double drive = weights[shape.bias_row(unit)];
      for (int i = 0; i < shape.inputs; ++i) drive += weights[shape.input_weight_row(unit, i)] * input[i];
      sums[to] += weights[shape.output_weight_row(unit, to)] * std::tanh(drive);
    }
  }
  if (shape.output == OutputKind::linear) return (sums[0] - target) * (sums[0] - target) / 2;
  if (shape.output == OutputKind::logistic) return std::log1p(std::exp(sums[0])) - target * sums[0];
  double total = 0;
  for (const double sum : sums) total += std::exp(sum);
  return std::log(total) - sums[static_cast<int>(target)];
}

/// Returns a function's gradient by central differences.
template <typename Function>
Values gradient(Values point, const Function& function) {
  constexpr double half_step = 1e-5;
  Values derivatives(point.size());
  for (std::size_t i = 0; i < point.size(); ++i) {
    const double centre = point[i];
    point[i] = centre + half_step;
    const double above = function(point);
    point[i] = centre - half_step;
    derivatives[i] = (above - function(point)) / (2 * half_step);
    point[i] = centre;
  }
  return derivatives;
}

struct Rule {
  double zeta = 2.5;
  double rate = 0.1;
  bool examples = false;
  bool normalised = false;
  int only_region = -1;  ///< The one region that has a sample, or −1 if all have one.
};

/// Returns the weights after one update of a bank of 1×H×1 experts on the paper's target. The weights are listed expert
/// after expert.
inline Values update(const Values& weights, int experts, double x, const Rule& rule) {
  const int size = static_cast<int>(weights.size()) / experts;
  const auto theta = [&](int expert) { return 4.0 * expert / (experts - 1) - 2; };
  Values next = weights;
  for (int i = 0; i < experts; ++i) {
    Values sum(size);
    double row_sum = 0;
    for (int j = 0; j < experts; ++j) {
      const double share = i == j ? 1 : std::exp(-rule.zeta * std::abs(theta(i) - theta(j)) * std::log(experts));
      row_sum += share;
      if (rule.only_region >= 0 && j != rule.only_region) continue;
      const auto own = weights.begin() + (rule.examples ? i : j) * size;
      const double target = theta(j) * std::exp(-theta(j) * theta(j) - x * x);
      const Values derivatives =
          gradient({own, own + size}, [&](const Values& at) { return loss({.hidden = size / 3}, at, {x}, target); });
      for (int weight = 0; weight < size; ++weight) sum[weight] += share * derivatives[weight];
    }
    for (int weight = 0; weight < size; ++weight)
      next[i * size + weight] -= rule.rate * sum[weight] / (rule.normalised ? row_sum : 1);
  }
  return next;
}

}  // namespace reference
