#pragma once

#include <algorithm>
#include <concepts>

#include "settings/parameter.hpp"

namespace lateral {

/// A parameter whose options stand for C++ values, usually the members of an enum. Code reads and sets it by those
/// values, so a misspelt option does not compile. Only links use the options' keys.
///
///     const ChoiceParameter<Shape> shape{
///         {.key = "shape", .label = "Shape"},
///         {{Shape::spot, "spot", "Spot"}, {Shape::line, "line", "Line"}},
///         Shape::spot,
///     };
template <typename Meaning>
class ChoiceParameter : public Parameter {
 public:
  struct Option {
    Meaning meaning;
    std::string_view key;
    std::string_view label;
  };

  /// `declaration` gives every field but the domain and the default value.
  ChoiceParameter(Parameter declaration, const std::vector<Option>& options, Meaning default_option)
      : Parameter(std::move(declaration)) {
    Choice& choice = domain.emplace<Choice>();
    for (const Option& option : options) {
      choice.options.push_back({option.key, option.label});
      meanings_.push_back(option.meaning);
    }
    default_value = value_of(default_option);
  }

  [[nodiscard]] Value value_of(Meaning meaning) const {
    return std::string(options()[std::ranges::find(meanings_, meaning) - meanings_.begin()].key);
  }

  /// `value` must be in the parameter's domain.
  [[nodiscard]] Meaning meaning_of(const Value& value) const {
    const auto option = std::ranges::find(options(), std::get<std::string>(value), &Choice::Option::key);
    return meanings_[option - options().begin()];
  }

 private:
  [[nodiscard]] const std::vector<Choice::Option>& options() const { return std::get<Choice>(domain).options; }

  std::vector<Meaning> meanings_;
};

/// A parameter that is off or on.
using SwitchParameter = ChoiceParameter<bool>;

inline std::vector<SwitchParameter::Option> off_or_on() {
  return {{false, "off", "Off"}, {true, "on", "On"}};
}

// Parameters are globals in different files, whose order of construction is unknown. So a condition keeps only the
// address of the parameter that it tests, and reads that parameter's options only when the condition is evaluated.

/// The condition that the chosen option passes a test.
template <typename Meaning, std::predicate<Meaning> Test>
Condition when(const ChoiceParameter<Meaning>& parameter, Test test) {
  return {&parameter, [&parameter, test = std::move(test)](const Value& value) {
            return std::invoke(test, parameter.meaning_of(value));
          }};
}

/// The condition that one of these options is chosen.
template <typename Meaning>
Condition when(const ChoiceParameter<Meaning>& parameter, std::initializer_list<Meaning> options) {
  return when(parameter, [allowed = std::vector<Meaning>(options)](Meaning chosen) {
    return std::ranges::contains(allowed, chosen);
  });
}

}  // namespace lateral
