#pragma once

#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "experiment/fields.hpp"
#include "experiment/plan.hpp"
#include "experts/lab.hpp"
#include "experts/model.hpp"
#include "numerics/random.hpp"

namespace lateral::experts::testing {

/// Returns the default settings, changed by some link text.
inline Settings settings_of(std::string_view fields) {
  static constexpr lab::Preset defaults;
  return experiment::make_plans(experiment::with_link_text({&definition(), &defaults}, fields)).front().at(0);
}

inline ExpertsModel trained(std::string_view fields, Step steps) {
  ExpertsModel model(settings_of(fields));
  model.advance(steps);
  return model;
}

inline Matrix random_matrix(int rows, int columns, int item) {
  numerics::Random random(7, numerics::Stream::setup, item);
  Matrix matrix(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (float& value : matrix.row(row)) value = random.uniform(-1, 1);
  }
  return matrix;
}

template <typename First, typename Second>
double max_difference(const First& first, const Second& second) {
  REQUIRE(std::ssize(first) == std::ssize(second));
  double difference = 0;
  for (int i = 0; i < std::ssize(first); ++i) {
    const double here = std::abs(static_cast<double>(first[i]) - second[i]);
    if (std::isnan(here)) return here;
    difference = std::max(difference, here);
  }
  return difference;
}

}  // namespace lateral::experts::testing
