#pragma once

#include <array>
#include <string_view>

#include "lab/model.hpp"
#include "masks/network.hpp"
#include "numerics/random.hpp"

namespace lateral::masks {

/// The rates in effect at one update.
struct Update {
  Step step = 0;
  float rate = 0;          ///< μ₁
  float lateral_rate = 0;  ///< μ₂
};

/// A way to answer an input and to learn from it. Every rule moves mask m by μ₁λₘx and by one other term.
struct Rule {
  std::string_view key;
  std::string_view label;
  std::string_view equation;
  std::string_view input_term;  ///< The name of μ₁λₘx.
  std::string_view other_term;
  bool lowers_error = true;  ///< A low reconstruction error is what it aims at.

  /// From the pass's input, fills in the state, the output, the code and the error.
  void (*respond)(const Network& net, const Tuning& tuning, Pass& pass) = nullptr;

  /// Then fills in the feedback λ.
  void (*feed_back)(const Network& net, const Tuning& tuning, Pass& pass) = nullptr;

  /// Then changes the weights. It may spoil the pass.
  void (*learn)(Network& net, const Tuning& tuning, Pass& pass, Update update) = nullptr;

  /// Draws the initial masks, if the rule cannot start from small normal ones.
  void (*start)(Matrix& masks, numerics::Random& random) = nullptr;
};

extern const Rule paper_rule;
extern const Rule exact_rule;
extern const Rule printed_rule;
extern const Rule oja_rule;
extern const Rule sanger_rule;
extern const Rule foldiak_rule;
extern const Rule competitive_rule;

inline constexpr std::array rules{&paper_rule,  &exact_rule,   &printed_rule,    &oja_rule,
                                  &sanger_rule, &foldiak_rule, &competitive_rule};

}  // namespace lateral::masks
