#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "masks/lab.hpp"
#include "masks/model.hpp"
#include "masks/reference.hpp"

namespace lateral::masks {

/// Finds the seed, or a parameter of the masks lab, by its key.
inline const Parameter& parameter_named(std::string_view key) {
  if (key == seed_parameter.key) return seed_parameter;
  const auto found = std::ranges::find(definition().parameters, key, &Parameter::key);
  REQUIRE(found != definition().parameters.end());
  return **found;
}

/// Reads settings of the masks lab from text of the form "key=value&key=value".
inline Settings settings_of(const std::string& pairs) {
  Settings settings;
  for (const std::string_view pair : text::split(pairs, '&')) {
    const auto words = text::split(pair, '=');
    const Parameter& parameter = parameter_named(words[0]);
    settings.set(parameter, value_or_throw(parse_value(parameter, words[1])));
  }
  return settings;
}

/// Returns a model with these settings, trained to its last step.
inline Model trained(const std::string& pairs) {
  Model model(settings_of(pairs));
  model.advance(model.steps());
  return model;
}

inline reference::Matrix rows_of(const Matrix& matrix) {
  reference::Matrix rows;
  for (int row = 0; row < matrix.rows(); ++row) rows.emplace_back(matrix.row(row).begin(), matrix.row(row).end());
  return rows;
}

inline std::uint32_t hash_of(const lab::Model& model) {
  Hash hash;
  model.hash(hash);
  return hash.value();
}

/// Makes one update with the given input.
inline void learn_from(Learner& learner, const auto& input, Update update) {
  Pass pass(learner.net);
  std::ranges::copy(input, pass.input.begin());
  learner.respond(pass);
  learner.compute_feedback(pass);
  learner.learn(pass, update);
}

}  // namespace lateral::masks
