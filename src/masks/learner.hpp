#pragma once

#include <memory>

#include "masks/inputs/sampler.hpp"
#include "masks/rules/rule.hpp"

namespace lateral::masks {

/// A network together with its rule and its inputs. It is all that a figure or a metric needs to study one step of a
/// run.
struct Learner {
  /// Makes the network with its initial weights.
  explicit Learner(const Settings& settings);

  /// Applies new settings. This also resets the lateral weights that are not learned.
  void apply_settings(const Settings& settings);

  // These call the rule's functions of the same names on this network.
  void respond(Pass& pass) const { rule->respond(net, options, pass); }
  void compute_feedback(Pass& pass) const { rule->compute_feedback(net, options, pass); }
  void learn(Pass& pass, Update update) { rule->learn(net, options, pass, update); }

  Network net;
  NetworkOptions options;
  const RuleKind* rule_kind = nullptr;
  std::shared_ptr<const Rule> rule;
  std::shared_ptr<const Sampler> sampler;
};

}  // namespace lateral::masks
