#include <doctest/doctest.h>

#include "base/error.hpp"
#include "settings/settings.hpp"

using namespace lateral;

namespace {
const Parameter size{.key = "size", .domain = IntegerRange{.low = 1, .high = 50'000}, .default_value = 3.0};
enum class Rule { paper, oja };
// The options are not in the order of the enum, so that reading one by its position would fail.
const ChoiceParameter<Rule> rule{
    {.key = "rule"}, {{Rule::oja, "oja", "Oja's"}, {Rule::paper, "paper", "Paper's"}}, Rule::paper};
const Parameter gain{.key = "gain",
                     .domain = RealRange{.low = 0, .high = 5},
                     .default_value = 1.0,
                     .applies_when = {when(rule, {Rule::paper})}};
}  // namespace

TEST_CASE("values are read as people type them") {
  CHECK(value_or_throw(parse_value(gain, "0,05")) == Value(0.05));
  CHECK(value_or_throw(parse_value(gain, " 1E-2\n")) == Value(0.01));
  CHECK(value_or_throw(parse_value(rule, "OJA")) == Value("oja"));
  CHECK(value_or_throw(parse_value(size, "20000")) == Value(20'000.0));
}

TEST_CASE("a bad value is refused with what is allowed") {
  for (const char* typed : {"20,000", "20.000", "2.5", "0", "50001", "", "many"}) {
    CHECK_THROWS_WITH_AS(value_or_throw(parse_value(size, typed)), doctest::Contains("from 1 to 50000"), BadInput);
  }
  for (const char* typed : {"inf", "nan", "-1", "1,2,3"})
    CHECK_THROWS_AS(value_or_throw(parse_value(gain, typed)), BadInput);
  CHECK_THROWS_WITH(value_or_throw(parse_value(rule, "hebb")), "rule cannot be \"hebb\". It must be oja or paper.");
}

TEST_CASE("a parameter applies only while its conditions hold") {
  CHECK(Settings().applies(gain));
  CHECK_FALSE(Settings({{rule, Rule::oja}}).applies(gain));
  CHECK(describe_conditions(gain) == "rule is paper");
}

TEST_CASE("setting a default changes nothing") {
  CHECK(Settings({{size, 3.0}}) == Settings());
  CHECK(Settings() != Settings({{size, 4.0}}));
}

namespace {
template <typename Option>
constexpr bool can_set = requires(Settings settings, Option option) { settings.set(rule, option); };
}  // namespace

TEST_CASE("code reads and sets a choice by its meaning, and cannot use its key") {
  CHECK(Settings().choice(rule) == Rule::paper);
  CHECK(Settings({{rule, Rule::oja}})[rule] == Value("oja"));
  static_assert(can_set<Rule> && !can_set<const char*>);
  static_assert(std::constructible_from<Setting, decltype(rule), Rule>);
  static_assert(!std::constructible_from<Setting, decltype(rule), const char*>);
}
