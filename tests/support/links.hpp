#pragma once

#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "experiment/report.hpp"
#include "labs/labs.hpp"
#include "numerics/random.hpp"

namespace lateral::testing {

inline experiment::Link read(std::string_view link) {
  return experiment::read_link(link, all_labs());
}

inline std::string canonical(std::string_view link) {
  return experiment::write_link(read(link).experiment);
}

inline experiment::Report run(std::string_view link) {
  return experiment::run_link(read(link)).finish();
}

/// The hash of a link's runs when they are trained in one go.
inline std::uint32_t state_of(std::string_view link) {
  return experiment::Runs(read(link).experiment).train_to_step().finish().state_hash();
}

template <typename List>
const auto& pick(numerics::Random& random, const List& list) {
  return list[random.integer_below(static_cast<int>(list.size()))];
}

/// Any allowed value, as text. Whole numbers stay near their lower end, so that runs are short.
inline std::string any_value(numerics::Random& random, const Parameter& parameter) {
  if (const auto* whole = std::get_if<IntegerRange>(&parameter.domain)) {
    return std::to_string(std::min(whole->high, whole->low + random.integer_below(9)));
  }
  if (const auto* real = std::get_if<RealRange>(&parameter.domain)) {
    return text::exact(std::lerp(real->low, real->high, std::pow(random.uniform(), 4)));
  }
  if (const auto* choice = std::get_if<Choice>(&parameter.domain))
    return std::string(pick(random, choice->options).key);
  return write_value(parameter.default_value);
}

}  // namespace lateral::testing
