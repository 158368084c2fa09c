#pragma once

#include "masks/rules/common.hpp"

namespace lateral::masks {

/// The paper's rule. The exact and the misprinted rule derive from it, and override only the equations that differ.
class PaperRule : public Rule {
 public:
  void respond(const Network& net, const NetworkOptions& options, Pass& pass) const override;
  void compute_feedback(const Network& net, const NetworkOptions& options, Pass& pass) const override;
  void learn(Network& net, const NetworkOptions& options, Pass& pass, Update update) const override;

 protected:
  static void learn_masks(Network& net, const Pass& pass, float rate);
};

}  // namespace lateral::masks
