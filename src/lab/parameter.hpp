#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lateral::lab {

/// A number, or the key of a choice, or text.
using Value = std::variant<double, std::string>;

struct Whole {
  std::int64_t low = 0;
  std::int64_t high = 0;
  bool logarithmic = false;  ///< How a slider moves.
};

struct Real {
  double low = 0;
  double high = 0;
  bool logarithmic = false;  ///< How a slider moves. If `low` is 0, the slider covers four decades and then 0.
  bool or_infinite = false;  ///< `inf` is allowed too.
};

struct Choice {
  struct Option {
    std::string_view key;
    std::string_view label;
  };
  std::vector<Option> options;
};

struct Text {
  std::size_t longest = 1000;  ///< In bytes.
  bool prose = false;          ///< Spaces count. Elsewhere they are taken to be damage, and removed.
  /// Throws BadInput if the text cannot be used. Empty text is not checked.
  void (*check)(std::string_view text) = nullptr;
};

using Domain = std::variant<Whole, Real, Choice, Text>;

struct Parameter;

/// "That parameter has one of these values", spelt as in a link.
struct Condition {
  const Parameter* parameter = nullptr;
  std::vector<std::string_view> values;
};

enum class Timing {
  start,     ///< Fixed for the whole run.
  any_time,  ///< May change mid-run.
  view,      ///< Changes only what is shown, and is outside the check.
};

enum class Place {
  main,    ///< Among the few controls that are always in sight.
  more,    ///< Under "More".
  hidden,  ///< Set by pointing at a figure, or by the program.
};

/// The one declaration from which controls, links, validation and the reference page are made.
struct Parameter {
  std::string_view key;
  std::string_view label;
  std::string_view symbol;
  std::string_view help;
  Domain domain;
  Value fallback;  ///< The default.
  Timing timing = Timing::start;
  Place place = Place::more;
  std::vector<Condition> applies;  ///< It has an effect only while all of these hold.
};

/// Reads a value as people type it. Throws BadInput with the key, the text and what is allowed.
Value read_value(const Parameter& parameter, std::string_view text);

/// The canonical spelling, before percent-encoding.
std::string write_value(const Value& value);

/// The value as shown to people: "Paper's rule", "40,000".
std::string describe_value(const Parameter& parameter, const Value& value);

/// What is allowed, in words: "a whole number from 5 to 32".
std::string describe_domain(const Parameter& parameter);

/// When it applies, in words: "rule is paper or exact". Empty if always.
std::string describe_conditions(const Parameter& parameter);

/// The seed, which every lab has.
extern const Parameter seed;

}  // namespace lateral::lab
