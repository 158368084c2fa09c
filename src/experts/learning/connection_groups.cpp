#include "experts/learning/connection_groups.hpp"

#include <algorithm>
#include <cmath>

#include "experts/parameters.hpp"

namespace lateral::experts {

namespace {

ConnectionGroup make_group(const std::vector<int>& rows, const auto&... kernel_arguments) {
  return {.rows = rows, .kernel = std::make_shared<const Kernel>(kernel_arguments...)};
}

// If F is odd in θ, the experts at θ and −θ need the same hidden units and opposite output weights. The hidden units'
// kernel therefore measures distances between values of |θ|.
std::vector<ConnectionGroup> symmetric_groups(const NetworkShape& shape, const RegionLayout& regions, float zeta) {
  RegionLayout mirrored{.codes = regions.codes, .probabilities = regions.probabilities, .is_fixed = regions.is_fixed};
  for (float& theta : mirrored.codes.row(0)) theta = std::abs(theta);
  std::vector<int> hidden_rows;
  std::vector<int> output_rows;
  for (int row = 0; row < shape.size(); ++row) (shape.is_output_weight(row) ? output_rows : hidden_rows).push_back(row);
  return {make_group(hidden_rows, mirrored, zeta), make_group(output_rows, regions, zeta)};
}

void set_rates(const Settings& settings, const RegionLayout& regions, std::vector<ConnectionGroup>& groups) {
  float rate = settings.real(parameter::rate);
  if (const float matched_zeta = settings.real_in_effect(parameter::match_zeta); std::isfinite(matched_zeta)) {
    rate *= std::ranges::max(Kernel(regions, matched_zeta).row_sums()) / largest_row_sum(settings, groups);
  }
  for (ConnectionGroup& group : groups) {
    if (settings.choice(parameter::normalise)) {
      group.rates = group.kernel->row_sums();
      for (float& value : group.rates) value = rate / value;
    } else {
      group.rates = Vector(group.kernel->size());
      std::ranges::fill(group.rates, rate);
    }
  }
}

}  // namespace

std::vector<ConnectionGroup> make_connection_groups(const Settings& settings, const NetworkShape& shape,
                                                    const RegionLayout& regions,
                                                    const std::optional<NeighbourAgreement>& agreement) {
  const float zeta = settings.real(parameter::zeta);
  std::vector<ConnectionGroup> groups;
  switch (choice_in_effect(settings, parameter::connections)) {
    case Connections::same: groups = {make_group(first_indices(shape.size()), regions, zeta)}; break;
    case Connections::symmetry: groups = symmetric_groups(shape, regions, zeta); break;
    case Connections::online:
      for (int row = 0; row < shape.size(); ++row) groups.push_back(make_group({row}, agreement->zetas(row, zeta)));
  }
  set_rates(settings, regions, groups);
  return groups;
}

float largest_row_sum(const Settings& settings, std::span<const ConnectionGroup> groups) {
  float largest = 1;
  if (settings.choice(parameter::normalise)) return largest;
  for (const ConnectionGroup& group : groups) largest = std::max(largest, std::ranges::max(group.kernel->row_sums()));
  return largest;
}

}  // namespace lateral::experts
