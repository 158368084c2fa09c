#include "lab/parameter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "base/error.hpp"

namespace lateral::lab {

const Parameter seed{
    .key = "seed",
    .label = "Seed",
    .help = "Chooses the initial weights and the samples. The same seed always gives the same run.",
    .domain = Whole{.low = 0, .high = std::numeric_limits<std::uint32_t>::max()},
    .fallback = 1.0,
    .place = Place::hidden,
};

namespace {

// Line breaks and spaces come from mail programs that wrap long links.
std::string without_spaces(std::string_view typed) {
  std::string result(typed);
  std::erase_if(result, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
  return result;
}

std::optional<Value> read(const Whole& whole, std::string_view typed) {
  const std::string digits = without_spaces(typed);
  // A point is refused with the other separators: "20.000" is twenty thousand in much of the world.
  if (digits.find_first_not_of("+-0123456789") != std::string::npos) return std::nullopt;
  const auto number = text::to_number(digits);
  if (!number || *number < static_cast<double>(whole.low) || *number > static_cast<double>(whole.high)) {
    return std::nullopt;
  }
  return *number;
}

std::optional<Value> read(const Real& real, std::string_view typed) {
  const std::string word = text::replace_all(text::lower(without_spaces(typed)), "−", "-");
  if (real.or_infinite && (word == "inf" || word == "infinity" || word == "∞")) {
    return std::numeric_limits<double>::infinity();
  }
  const auto number = text::to_number(text::replace_all(word, ",", "."));
  if (!number || *number < real.low || *number > real.high) return std::nullopt;
  return *number;
}

std::optional<Value> read(const Choice& choice, std::string_view typed) {
  std::string word = text::lower(without_spaces(typed));
  if (std::ranges::find(choice.options, word, &Choice::Option::key) == choice.options.end()) return std::nullopt;
  return word;
}

std::optional<Value> read(const Text& form, std::string_view typed) {
  std::string kept = form.prose ? std::string(typed) : without_spaces(typed);
  if (kept.size() > form.longest || !text::is_plain(kept)) return std::nullopt;
  if (form.check != nullptr && !kept.empty()) form.check(kept);
  return kept;
}

std::string describe(const Whole& whole) {
  return text::format("a whole number from {} to {}, without separators", whole.low, whole.high);
}

std::string describe(const Real& real) {
  return text::format("a number from {} to {}{}", real.low, real.high, real.or_infinite ? ", or inf" : "");
}

std::string describe(const Choice& choice) {
  std::vector<std::string> keys;
  for (const Choice::Option& option : choice.options) keys.emplace_back(option.key);
  return text::list(keys, "or");
}

std::string describe(const Text& form) {
  return text::format("UTF-8 text of at most {} bytes", text::readable(static_cast<double>(form.longest)));
}

}  // namespace

Value read_value(const Parameter& parameter, std::string_view text) {
  auto value = std::visit([&](const auto& domain) { return read(domain, text); }, parameter.domain);
  if (!value) {
    throw BadInput("{} cannot be {}. It must be {}.", parameter.key, text::quote(text), describe_domain(parameter));
  }
  return *std::move(value);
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
  for (const Condition& condition : parameter.applies) {
    std::vector<std::string> values;
    for (const std::string_view value : condition.values) values.emplace_back(value.empty() ? "empty" : value);
    clauses.push_back(text::format("{} is {}", condition.parameter->key, text::list(values, "or")));
  }
  return text::join(clauses, ", and ");
}

}  // namespace lateral::lab
