#include "experts/learning/sharing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "experts/parameters.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

Pathway pathway(const std::vector<int>& rows, const auto&... kernel) {
  return {.rows = rows, .kernel = std::make_shared<const Kernel>(kernel...)};
}

// If F is odd in θ, the experts at θ and −θ want the same hidden units and opposite output weights.
std::vector<Pathway> symmetric_pathways(const Shape& shape, const Regions& regions, float zeta) {
  Regions mirrored{.codes = regions.codes, .probabilities = regions.probabilities, .lasting = regions.lasting};
  for (float& theta : mirrored.codes.row(0)) theta = std::abs(theta);
  std::vector<int> incoming;
  std::vector<int> outgoing;
  for (int row = 0; row < shape.size(); ++row) (shape.is_outgoing(row) ? outgoing : incoming).push_back(row);
  return {pathway(incoming, mirrored, zeta), pathway(outgoing, regions, zeta)};
}

void set_steps(const Settings& settings, const Regions& regions, std::vector<Pathway>& pathways) {
  float rate = settings.real(parameter::rate);
  if (const float matched = settings.real_in_effect(parameter::match_zeta); std::isfinite(matched)) {
    rate *= std::ranges::max(Kernel(regions, matched).row_sums()) / largest_row_sum(settings, pathways);
  }
  for (Pathway& each : pathways) {
    if (settings.choice<bool>(parameter::normalise)) {
      each.steps = each.kernel->row_sums();
      for (float& step : each.steps) step = rate / step;
    } else {
      each.steps = Vector(each.kernel->size());
      std::ranges::fill(each.steps, rate);
    }
  }
}

}  // namespace

Agreement::Agreement(const Shape& shape, int experts)
    : sums_(shape.size(), experts), accord_(shape.size(), experts - 1), affinity_(accord_) {}

void Agreement::add(const Matrix& gradients) {
  for (int row = 0; row < sums_.rows(); ++row) numerics::add_scaled(sums_.row(row), 1, gradients.row(row));
}

// m += 0.2 (sign(gᵢgᵢ₊₁) − m), and a = max(m, 0) exp(−(Δw/0.5)²).
void Agreement::end_epoch(const Bank& bank) {
  for (int row = 0; row < sums_.rows(); ++row) {
    const auto affinity = affinity_.row(row);
    for (int pair = 0; pair < accord_.columns(); ++pair) {
      const int i = bank.grid[pair];
      const int j = bank.grid[pair + 1];
      accord_(row, pair) += 0.2F * (sign(sums_(row, i)) * sign(sums_(row, j)) - accord_(row, pair));
      const float gap = (bank.weights(row, i) - bank.weights(row, j)) / 0.5F;
      affinity[pair] = -gap * gap;
    }
    numerics::portable::apply(numerics::portable::Function::exp, affinity);
    for (int pair = 0; pair < accord_.columns(); ++pair) affinity[pair] *= std::max(accord_(row, pair), 0.0F);
  }
  sums_ = Matrix(sums_.rows(), sums_.columns());
}

// 2ζ × 0.1ᵃ.
std::vector<float> Agreement::zetas(int row, float zeta) const {
  std::vector<float> result(affinity_.row(row).begin(), affinity_.row(row).end());
  for (float& value : result) value *= -std::numbers::ln10_v<float>;
  numerics::portable::apply(numerics::portable::Function::exp, result);
  for (float& value : result) value *= 2 * zeta;
  return result;
}

std::vector<Pathway> make_pathways(const Settings& settings, const Shape& shape, const Regions& regions,
                                   const std::optional<Agreement>& agreement) {
  const float zeta = settings.real(parameter::zeta);
  std::vector<Pathway> pathways;
  switch (chosen<Connections>(settings, parameter::connections)) {
    case Connections::same: pathways = {pathway(first_indices(shape.size()), regions, zeta)}; break;
    case Connections::symmetry: pathways = symmetric_pathways(shape, regions, zeta); break;
    case Connections::online:
      for (int row = 0; row < shape.size(); ++row) pathways.push_back(pathway({row}, agreement->zetas(row, zeta)));
  }
  set_steps(settings, regions, pathways);
  return pathways;
}

float largest_row_sum(const Settings& settings, std::span<const Pathway> pathways) {
  float largest = 1;
  if (settings.choice<bool>(parameter::normalise)) return largest;
  for (const Pathway& each : pathways) largest = std::max(largest, std::ranges::max(each.kernel->row_sums()));
  return largest;
}

}  // namespace lateral::experts
