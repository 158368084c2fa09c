#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "masks/lab.hpp"
#include "masks/model.hpp"

namespace lateral::masks {

/// Reads "key=value&…".
inline Settings settings_of(const std::string& pairs) {
  Settings settings;
  std::vector<const Parameter*> parameters = definition().parameters;
  parameters.push_back(&seed_parameter);
  for (const std::string_view pair : text::split(pairs, '&')) {
    const auto words = text::split(pair, '=');
    const auto parameter = std::ranges::find(parameters, words[0], &Parameter::key);
    REQUIRE(parameter != parameters.end());
    settings.set(**parameter, value_or_throw(parse_value(**parameter, words[1])));
  }
  return settings;
}

inline Model trained(const std::string& pairs) {
  Model model(settings_of(pairs));
  model.advance(model.steps());
  return model;
}

inline std::uint32_t hash_of(const lab::Model& model) {
  Hash hash;
  model.hash(hash);
  return hash.value();
}

/// One update on a given input.
inline void learn_from(Learner& learner, const auto& input, Update update) {
  Pass pass(learner.net);
  std::ranges::copy(input, pass.input.begin());
  learner.respond(pass);
  learner.rule->feed_back(learner.net, learner.tuning, pass);
  learner.rule->learn(learner.net, learner.tuning, pass, update);
}

}  // namespace lateral::masks
