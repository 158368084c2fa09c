#include "experts/learning/codebook.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "experts/parameters.hpp"
#include "experts/region.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

// With a count of 1, a new code would cost as much as starting another, and could never win.
constexpr float first_count = 2;
constexpr float least_count = 0.5F;
constexpr float retention = 1 - 1.0F / 2000;
constexpr float refinement = 16;

/// For each expert, the squared difference in output from its nearest neighbours over their squared distance.
std::vector<float> roughness_of(const Bank& bank) {
  const Matrix outputs = transposed(respond(bank.shape, bank.weights, sweep_x(bank.codes).inputs));
  const int neighbours = std::min(2 * bank.codes.rows(), bank.size() - 1);
  std::vector<float> roughness(bank.size());
  for (int expert = 0; expert < bank.size(); ++expert) {
    Vector squares = bank.distances_from(expert);
    for (int count = 0; count < neighbours; ++count) {
      const int other = least(squares);
      Vector gap(x_count);
      std::ranges::transform(outputs.row(expert), outputs.row(other), gap.begin(), std::minus());
      roughness[expert] += dot(gap, gap) / std::max(squares[other], 1e-6F);
      squares[other] = std::numeric_limits<float>::infinity();
    }
  }
  const float mean = std::accumulate(roughness.begin(), roughness.end(), 0.0F) / static_cast<float>(bank.size());
  for (float& value : roughness) value = mean > 0 && std::isfinite(mean) ? value / mean : 1;
  return roughness;
}

}  // namespace

Codebook::Codebook(const Settings& settings) : lambda_(settings.real(parameter::lambda)), counts_{first_count} {
  change(settings);
}

void Codebook::change(const Settings& settings) {
  follows_ = chosen<bool>(settings, parameter::complexity);
  if (settings.applies(parameter::refine)) refined_ = read_region(settings.text(parameter::refine));
}

// r(c), which multiplies squared distances.
float Codebook::emphasis(std::span<const float> context, int nearest) const {
  bool inside = !refined_.empty();
  for (std::size_t i = 0; inside && i < context.size(); ++i) {
    inside = refined_[i] <= context[i] && context[i] <= refined_[i + 2];
  }
  return (inside ? refinement : 1) * (follows_ ? 0.1F + roughness_[nearest] : 1);
}

// The winner minimises r‖c − yⱼ‖² − λ ln pⱼ, with pⱼ = nⱼ/(1 + Σn), and a new code costs λ ln(1 + Σn).
// Taking the latter from both leaves r‖c − yⱼ‖² − λ ln nⱼ against 0.
bool Codebook::observe(Bank& bank, std::span<const float> context, int nearest, const Vector& squares) {
  const int size = bank.size();
  if (costs_.size() != size) costs_ = Vector(size);
  for (int j = 0; j < size; ++j) costs_[j] = counts_[j] *= retention;
  numerics::portable::apply(numerics::portable::Function::log, costs_);
  const float r = emphasis(context, nearest);
  for (int j = 0; j < size; ++j) costs_[j] = r * squares[j] - lambda_ * costs_[j];
  const int winner = least(costs_);
  if (costs_[winner] > 0 && size < most_experts) {
    std::vector<int> columns = first_indices(size);
    columns.push_back(nearest);
    bank.keep(columns);
    set_column(bank.codes, size, context);
    counts_.push_back(first_count);
    roughness_.push_back(roughness_[nearest]);
    return true;
  }
  counts_[winner] += 1;
  for (int row = 0; row < bank.codes.rows(); ++row) {
    bank.codes(row, winner) += (context[row] - bank.codes(row, winner)) / counts_[winner];
  }
  return false;
}

void Codebook::tidy(Bank& bank) {
  std::vector<int> used = first_indices(bank.size());
  std::erase_if(used, [&](int code) { return counts_[code] < least_count; });
  std::erase_if(counts_, [](float count) { return count < least_count; });
  bank.keep(used);
  roughness_ = follows_ ? roughness_of(bank) : std::vector(used.size(), 1.0F);
}

Regions Codebook::regions(const Bank& bank) const {
  Regions regions{.codes = bank.codes, .probabilities = counts_};
  const float total = std::accumulate(counts_.begin(), counts_.end(), 1.0F);
  // Near p = 1, C would vanish and one gradient would reach every expert in full.
  for (float& p : regions.probabilities) p = std::min(p / total, 0.5F);
  return regions;
}

}  // namespace lateral::experts
