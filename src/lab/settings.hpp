#pragma once

#include <memory>
#include <utility>

#include "lab/parameter.hpp"

namespace lateral::lab {

/// A value for every parameter: its default, unless another was set. Copies are cheap, even with data in them.
class Settings {
 public:
  Settings() = default;
  Settings(std::initializer_list<std::pair<const Parameter*, Value>> values);

  void set(const Parameter& parameter, Value value);
  void set(const Parameter& parameter, std::shared_ptr<const Value> value);

  [[nodiscard]] const Value& operator[](const Parameter& parameter) const;
  [[nodiscard]] double number(const Parameter& parameter) const { return std::get<double>((*this)[parameter]); }
  [[nodiscard]] float real(const Parameter& parameter) const { return static_cast<float>(number(parameter)); }
  [[nodiscard]] int whole(const Parameter& parameter) const { return static_cast<int>(number(parameter)); }
  [[nodiscard]] std::uint32_t seed() const { return static_cast<std::uint32_t>(number(lab::seed)); }

  /// A text, or the key of a choice.
  [[nodiscard]] const std::string& text(const Parameter& parameter) const {
    return std::get<std::string>((*this)[parameter]);
  }

  /// The position of a choice among its options, as an index or as an enum in the same order.
  template <typename Position = int>
  [[nodiscard]] Position choice(const Parameter& parameter) const {
    return static_cast<Position>(position(parameter));
  }

  /// Whether the parameter has any effect: its conditions hold, on parameters that themselves apply.
  [[nodiscard]] bool applies(const Parameter& parameter) const;

  /// The parameter's value if it applies, and else its default.
  [[nodiscard]] float real_in_effect(const Parameter& parameter) const {
    return applies(parameter) ? real(parameter) : Settings().real(parameter);
  }

  bool operator==(const Settings& other) const;

 private:
  [[nodiscard]] int position(const Parameter& parameter) const;

  std::vector<std::pair<const Parameter*, std::shared_ptr<const Value>>> values_;
};

}  // namespace lateral::lab
