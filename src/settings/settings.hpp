#pragma once

#include <memory>
#include <utility>

#include "settings/edit.hpp"

namespace lateral {

/// A value for every parameter: its default, unless another was set. Copies are cheap, even with a user's data in them.
class Settings {
 public:
  Settings() = default;

  /// The runs and steps in the settings' addresses are ignored.
  Settings(std::initializer_list<Setting> settings);

  void set(const Parameter& parameter, Value value);
  void set(const Parameter& parameter, std::shared_ptr<const Value> value);

  template <typename Meaning>
  void set(const ChoiceParameter<Meaning>& parameter, std::type_identity_t<Meaning> option) {
    set(parameter, parameter.value_of(option));
  }

  /// Returns the parameter to its default.
  void erase(const Parameter& parameter);

  /// Whether a value was set, even one that equals the default.
  [[nodiscard]] bool has(const Parameter& parameter) const;

  [[nodiscard]] const Value& operator[](const Parameter& parameter) const;
  [[nodiscard]] double number(const Parameter& parameter) const { return std::get<double>((*this)[parameter]); }
  [[nodiscard]] float real(const Parameter& parameter) const { return static_cast<float>(number(parameter)); }
  [[nodiscard]] int integer(const Parameter& parameter) const { return static_cast<int>(number(parameter)); }
  [[nodiscard]] std::uint32_t seed() const { return static_cast<std::uint32_t>(number(seed_parameter)); }

  [[nodiscard]] const std::string& text(const Parameter& parameter) const {
    return std::get<std::string>((*this)[parameter]);
  }

  template <typename Meaning>
  [[nodiscard]] Meaning choice(const ChoiceParameter<Meaning>& parameter) const {
    return parameter.meaning_of((*this)[parameter]);
  }

  // Code never handles an option by its key, because a misspelt key would compile.
  template <typename Meaning>
  void set(const ChoiceParameter<Meaning>& parameter, const char* key) = delete;
  template <typename Meaning>
  void text(const ChoiceParameter<Meaning>& parameter) const = delete;

  /// Whether the parameter has any effect: its conditions hold, and the parameters that they test apply too.
  [[nodiscard]] bool applies(const Parameter& parameter) const;

  /// The parameter's value if it applies, and otherwise its default.
  [[nodiscard]] float real_in_effect(const Parameter& parameter) const {
    return applies(parameter) ? real(parameter) : Settings().real(parameter);
  }

  bool operator==(const Settings& other) const;

 private:
  std::vector<std::pair<const Parameter*, std::shared_ptr<const Value>>> values_;
};

}  // namespace lateral
