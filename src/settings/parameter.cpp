#include "settings/parameter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace lateral {

const Parameter seed_parameter{
    .key = "seed",
    .label = "Seed",
    .help = "Chooses the initial weights and the samples. The same seed always gives the same run.",
    .domain = IntegerRange{.low = 0, .high = std::numeric_limits<std::uint32_t>::max()},
    .default_value = 1.0,
    .visibility = Visibility::hidden,
};

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// Line breaks and spaces come from mail programs that wrap long links.
std::string without_spaces(std::string_view typed) {
  std::string result(typed);
  std::erase_if(result, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
  return result;
}

// Each parse() turns typed text into the domain's kind of value. allows() then checks that the value is in the domain.

std::optional<Value> parse(const IntegerRange& /*range*/, std::string_view typed) {
  const std::string digits = without_spaces(typed);
  // A decimal point is refused too, because "20.000" means twenty thousand in much of the world.
  if (digits.find_first_not_of("+-0123456789") != std::string::npos) return std::nullopt;
  return text::to_number(digits);
}

std::optional<Value> parse(const RealRange& /*range*/, std::string_view typed) {
  const std::string word = text::replace_all(text::lower(without_spaces(typed)), "−", "-");
  if (word == "inf" || word == "infinity" || word == "∞") return infinity;
  return text::to_number(text::replace_all(word, ",", "."));
}

std::optional<Value> parse(const Choice& /*choice*/, std::string_view typed) {
  return text::lower(without_spaces(typed));
}

std::optional<Value> parse(const TextFormat& format, std::string_view typed) {
  return format.keeps_spaces ? std::string(typed) : without_spaces(typed);
}

bool allows(const IntegerRange& range, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  return number != nullptr && *number == std::floor(*number) && *number >= static_cast<double>(range.low) &&
         *number <= static_cast<double>(range.high);
}

bool allows(const RealRange& range, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr) return false;
  return (*number >= range.low && *number <= range.high) || (range.or_infinite && *number == infinity);
}

bool allows(const Choice& choice, const Value& value) {
  const auto* key = std::get_if<std::string>(&value);
  return key != nullptr && std::ranges::contains(choice.options, *key, &Choice::Option::key);
}

bool allows(const TextFormat& format, const Value& value) {
  const auto* words = std::get_if<std::string>(&value);
  return words != nullptr && words->size() <= format.max_bytes && text::is_utf8_without_nul(*words);
}

bool is_in_domain(const Parameter& parameter, const Value& value) {
  return std::visit([&](const auto& domain) { return allows(domain, value); }, parameter.domain);
}

Expected<void> run_text_check(const Parameter& parameter, const Value& value) {
  const auto* format = std::get_if<TextFormat>(&parameter.domain);
  if (format == nullptr || format->check == nullptr || std::get<std::string>(value).empty()) return {};
  return attempt([&] { format->check(std::get<std::string>(value)); });
}

std::unexpected<BadInput> refuse_value(const Parameter& parameter, std::string_view typed) {
  return refuse("{} cannot be {}. It must be {}.", parameter.key, text::quote(typed), describe_domain(parameter));
}

std::string describe(const IntegerRange& range) {
  return text::format("a whole number from {} to {}, without separators", range.low, range.high);
}

std::string describe(const RealRange& range) {
  return text::format("a number from {} to {}{}", range.low, range.high, range.or_infinite ? ", or inf" : "");
}

std::string describe(const Choice& choice) {
  std::vector<std::string> keys;
  for (const Choice::Option& option : choice.options) keys.emplace_back(option.key);
  return text::list(keys, "or");
}

std::string describe(const TextFormat& format) {
  return text::format("UTF-8 text of at most {} bytes", text::readable(static_cast<double>(format.max_bytes)));
}

/// The values for which a condition holds: "paper or exact".
std::string describe(const Condition& condition) {
  const auto* choice = std::get_if<Choice>(&condition.parameter->domain);
  if (choice == nullptr) return "empty";
  Choice passing = *choice;
  std::erase_if(passing.options,
                [&](const Choice::Option& option) { return !condition.holds(std::string(option.key)); });
  return describe(passing);
}

}  // namespace

Condition when_empty(const Parameter& parameter) {
  return {&parameter, [](const Value& value) { return std::get<std::string>(value).empty(); }};
}

Expected<Value> parse_value(const Parameter& parameter, std::string_view text) {
  auto value = std::visit([&](const auto& domain) { return parse(domain, text); }, parameter.domain);
  if (!value || !is_in_domain(parameter, *value)) return refuse_value(parameter, text);
  return run_text_check(parameter, *value).transform([&] { return *std::move(value); });
}

Expected<void> validate(const Parameter& parameter, const Value& value) {
  if (!is_in_domain(parameter, value)) return refuse_value(parameter, write_value(value));
  return run_text_check(parameter, value);
}

std::string write_value(const Value& value) {
  const auto* number = std::get_if<double>(&value);
  return number != nullptr ? text::exact(*number) : std::get<std::string>(value);
}

std::string describe_value(const Parameter& parameter, const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return text::readable(*number);
  const auto& word = std::get<std::string>(value);
  if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
    const auto option = std::ranges::find(choice->options, word, &Choice::Option::key);
    if (option != choice->options.end()) return std::string(option->label);
  }
  return word;
}

std::string describe_domain(const Parameter& parameter) {
  return std::visit([](const auto& domain) { return describe(domain); }, parameter.domain);
}

std::string describe_conditions(const Parameter& parameter) {
  std::vector<std::string> clauses;
  for (const Condition& condition : parameter.applies_when) {
    clauses.push_back(text::format("{} is {}", condition.parameter->key, describe(condition)));
  }
  return text::join(clauses, ", and ");
}

}  // namespace lateral
