#pragma once

#include <array>
#include <concepts>
#include <initializer_list>
#include <memory>
#include <string_view>

#include "masks/network.hpp"
#include "numerics/random.hpp"
#include "settings/settings.hpp"

namespace lateral::masks {

/// The step number and the learning rates of one update.
struct Update {
  Step step = 0;
  float rate = 0;          ///< μ₁
  float lateral_rate = 0;  ///< μ₂
};

/// A learning rule's equations. For each input, a run calls respond, compute_feedback and learn, in that order.
///
/// A rule's members hold whatever the rule derives from the settings. The members never change: a mid-run change makes
/// a new rule, and checkpoints share the old one. Whatever a rule learns belongs in the Network.
class Rule {
 public:
  virtual ~Rule() = default;

  /// Computes the pass's state, output, code and error from its input.
  virtual void respond(const Network& net, const NetworkOptions& options, Pass& pass) const = 0;

  /// Computes the feedback λ. The update of mask m is shown as the term μ₁λₘx plus one other term.
  /// The default is Hebb's λ = y.
  virtual void compute_feedback(const Network& /*net*/, const NetworkOptions& /*options*/, Pass& pass) const {
    pass.feedback = pass.output;
  }

  /// Changes the weights. It may overwrite any part of the pass.
  virtual void learn(Network& net, const NetworkOptions& options, Pass& pass, Update update) const = 0;
};

/// Everything that the rest of the lab knows about a rule. Define one as `constinit`, because the `rule` parameter
/// reads it while global objects are still being constructed.
struct RuleKind {
  std::string_view key;
  std::string_view label;

  // The figure "One update" shows these three.
  std::string_view equation;
  std::string_view input_term;  ///< How the term μ₁λₘx is written for this rule.
  std::string_view other_term;  ///< How the rest of the update is written.

  /// The rule is a version of the paper's (least mean square error reconstruction). The gain, the activation, the
  /// scheme and the time step apply to it.
  bool is_lmser = false;
  bool has_lateral_weights = false;
  bool minimises_error = false;  ///< The rule aims at a low reconstruction error.

  /// The parameters that only this rule reads. The lab adds them to its own.
  std::initializer_list<const Parameter*> parameters;

  /// Draws the initial masks. If this is null, they are normal with the standard deviation `spread`.
  void (*initialise_masks)(Matrix& masks, numerics::Random& random) = nullptr;

  std::shared_ptr<const Rule> (*make)(const Settings& settings) = nullptr;
};

/// The usual value of RuleKind::make. It passes the settings to the rule's constructor, if that takes them.
template <std::derived_from<Rule> Equations>
std::shared_ptr<const Rule> make_rule(const Settings& settings) {
  if constexpr (std::constructible_from<Equations, const Settings&>) {
    return std::make_shared<const Equations>(settings);
  } else {
    return std::make_shared<const Equations>();
  }
}

// The list is read twice, so that adding a rule takes one line: first to declare each rule, and then to collect them.
#define LATERAL_RULE(name) extern const RuleKind name;
#include "masks/rules/list.inc"
#undef LATERAL_RULE

inline constexpr std::array rule_kinds{
#define LATERAL_RULE(name) &(name),
#include "masks/rules/list.inc"
#undef LATERAL_RULE
};

}  // namespace lateral::masks
