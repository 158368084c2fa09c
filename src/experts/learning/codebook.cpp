#include "experts/learning/codebook.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "experts/parameters.hpp"
#include "experts/refined_box.hpp"
#include "numerics/portable.hpp"

namespace lateral::experts {

namespace {

// The count that a new code starts with. With a count of 1, choosing that code would cost at least as much as adding
// another code, so it could never win a sample.
constexpr float initial_count = 2;
constexpr float min_count = 0.5F;
constexpr float count_decay = 1 - 1.0F / 2000;
constexpr float refined_weight = 16;

/// Returns each expert's roughness, relative to the mean. Roughness is the squared difference in output from a
/// neighbour divided by their squared distance, summed over the nearest neighbours.
std::vector<float> roughness_of(const Bank& bank) {
  const Matrix outputs = transposed(network_outputs(bank.shape, bank.weights, along_x(bank.codes).inputs));
  const int neighbours = std::min(2 * bank.codes.rows(), bank.size() - 1);
  std::vector<float> roughness(bank.size());
  for (int expert = 0; expert < bank.size(); ++expert) {
    Vector distances = bank.squared_distances_from(expert);
    for (int count = 0; count < neighbours; ++count) {
      const int other = index_of_minimum(distances);
      Vector difference(x_count);
      std::ranges::transform(outputs.row(expert), outputs.row(other), difference.begin(), std::minus());
      roughness[expert] += dot(difference, difference) / std::max(distances[other], 1e-6F);
      distances[other] = std::numeric_limits<float>::infinity();
    }
  }
  const float mean = std::accumulate(roughness.begin(), roughness.end(), 0.0F) / static_cast<float>(bank.size());
  for (float& value : roughness) value = mean > 0 && std::isfinite(mean) ? value / mean : 1;
  return roughness;
}

}  // namespace

Codebook::Codebook(const Settings& settings) : lambda_(settings.real(parameter::lambda)), counts_{initial_count} {
  change(settings);
}

void Codebook::change(const Settings& settings) {
  follows_complexity_ = choice_in_effect(settings, parameter::complexity);
  if (settings.applies(parameter::refine)) refined_box_ = read_refined_box(settings.text(parameter::refine));
}

// Returns r(c), by which squared distances are multiplied. Codes lie closer together where r is large.
float Codebook::distance_weight(std::span<const float> context, int nearest) const {
  bool inside = !refined_box_.empty();
  for (std::size_t i = 0; inside && i < context.size(); ++i) {
    inside = refined_box_[i] <= context[i] && context[i] <= refined_box_[i + 2];
  }
  return (inside ? refined_weight : 1) * (follows_complexity_ ? 0.1F + roughness_[nearest] : 1);
}

// The winner minimises r‖c − yⱼ‖² − λ ln pⱼ, with pⱼ = nⱼ/(1 + Σn), and a new code costs λ ln(1 + Σn). Subtracting that
// cost from both leaves r‖c − yⱼ‖² − λ ln nⱼ for code j, and 0 for a new code.
bool Codebook::observe(Bank& bank, std::span<const float> context, int nearest, const Vector& distances) {
  const int size = bank.size();
  if (costs_.size() != size) costs_ = Vector(size);
  for (int j = 0; j < size; ++j) costs_[j] = counts_[j] *= count_decay;
  numerics::portable::apply(numerics::portable::Function::log, costs_);
  const float r = distance_weight(context, nearest);
  for (int j = 0; j < size; ++j) costs_[j] = r * distances[j] - lambda_ * costs_[j];
  const int winner = index_of_minimum(costs_);
  if (costs_[winner] > 0 && size < max_experts) {
    std::vector<int> columns = first_indices(size);
    columns.push_back(nearest);
    bank.keep(columns);
    set_column(bank.codes, size, context);
    counts_.push_back(initial_count);
    roughness_.push_back(roughness_[nearest]);
    return true;
  }
  counts_[winner] += 1;
  for (int row = 0; row < bank.codes.rows(); ++row) {
    bank.codes[row, winner] += (context[row] - bank.codes[row, winner]) / counts_[winner];
  }
  return false;
}

void Codebook::prune(Bank& bank) {
  std::vector<int> used = first_indices(bank.size());
  std::erase_if(used, [&](int code) { return counts_[code] < min_count; });
  std::erase_if(counts_, [](float count) { return count < min_count; });
  bank.keep(used);
  roughness_ = follows_complexity_ ? roughness_of(bank) : std::vector(used.size(), 1.0F);
}

RegionLayout Codebook::regions(const Bank& bank) const {
  RegionLayout regions{.codes = bank.codes, .probabilities = counts_};
  const float total = std::accumulate(counts_.begin(), counts_.end(), 1.0F);
  // p is capped, because near p = 1 the kernel's C = −ln p would vanish, and one gradient would reach every expert in
  // full.
  for (float& p : regions.probabilities) p = std::min(p / total, 0.5F);
  return regions;
}

}  // namespace lateral::experts
