#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"

namespace lateral {

/// A parameter's value: a number, the key of an option, or text.
using Value = std::variant<double, std::string>;

struct IntegerRange {
  std::int64_t low = 0;
  std::int64_t high = 0;
  bool logarithmic = false;  ///< The slider has a logarithmic scale.
};

struct RealRange {
  double low = 0;
  double high = 0;
  /// The slider has a logarithmic scale. If `low` is 0, the scale covers four decades and its lowest position is 0.
  bool logarithmic = false;
  bool or_infinite = false;  ///< `inf` is allowed too.
};

/// A list of options. Declare a parameter that has one as a ChoiceParameter, which ties each option to a C++ value.
struct Choice {
  struct Option {
    std::string_view key;
    std::string_view label;
  };
  std::vector<Option> options;
};

struct TextFormat {
  std::size_t max_bytes = 1000;
  /// True for prose. In other text a space can only come from a mail program that wrapped the link, so spaces are
  /// removed.
  bool keeps_spaces = false;
  /// Throws BadInput if the text cannot be used. It is not called for empty text.
  void (*check)(std::string_view text) = nullptr;
};

/// The values that a parameter allows.
using Domain = std::variant<IntegerRange, RealRange, Choice, TextFormat>;

struct Parameter;

/// A test of another parameter's value. Make one with when() or when_empty().
struct Condition {
  const Parameter* parameter = nullptr;
  std::function<bool(const Value&)> holds;
};

/// When a parameter may be set.
enum class Timing {
  start,     ///< It is fixed for the whole run.
  any_time,  ///< It may change mid-run.
  view,      ///< It changes only what is shown, and is left out of a link's checksum (`check=`).
};

/// Where a parameter's control is on the screen.
enum class Visibility {
  main,    ///< Among the few controls that are always in sight.
  more,    ///< Under "More settings".
  hidden,  ///< Nowhere: the user sets it by pointing at a figure, or the program sets it.
};

/// The declaration from which a parameter's control, link key, validation and reference entry are made.
struct Parameter {
  std::string_view key;
  std::string_view label;
  std::string_view symbol;
  std::string_view help;
  Domain domain;
  Value default_value;
  Timing timing = Timing::start;
  Visibility visibility = Visibility::more;
  std::vector<Condition> applies_when;  ///< The parameter has an effect only while all of these hold.
};

/// The condition that a text parameter has been left empty.
Condition when_empty(const Parameter& parameter);

/// Reads a value as people type it. A refusal names the key, the text and what is allowed.
Expected<Value> parse_value(const Parameter& parameter, std::string_view text);

/// Refuses a value that is outside the parameter's domain, in the same words as parse_value.
Expected<void> validate(const Parameter& parameter, const Value& value);

/// The value as a link spells it, before percent-encoding.
std::string write_value(const Value& value);

/// The value as shown to people: "Paper's rule", "40,000".
std::string describe_value(const Parameter& parameter, const Value& value);

/// What is allowed, in words: "a whole number from 5 to 32".
std::string describe_domain(const Parameter& parameter);

/// When the parameter applies, in words: "rule is paper or exact". Empty if it always does.
std::string describe_conditions(const Parameter& parameter);

/// The seed, which every lab has.
extern const Parameter seed_parameter;

}  // namespace lateral
