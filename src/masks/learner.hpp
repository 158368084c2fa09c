#pragma once

#include "masks/inputs/source.hpp"
#include "masks/rules/rule.hpp"

namespace lateral::masks {

/// A network with its rule and its inputs: all that is needed to see how it behaves at one moment.
struct Learner {
  /// With the initial weights.
  explicit Learner(const Settings& settings);

  /// Takes up new settings, and sets the lateral weights that are not learned.
  void tune(const Settings& settings);

  void respond(Pass& pass) const { rule->respond(net, tuning, pass); }

  /// Whether the rule is one of the three readings of the paper.
  [[nodiscard]] bool is_lmser() const { return rule->respond == paper_rule.respond; }

  Network net;
  const Rule* rule = nullptr;
  Tuning tuning;
  std::shared_ptr<const Source> source;
};

}  // namespace lateral::masks
