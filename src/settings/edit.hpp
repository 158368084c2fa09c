#pragma once

#include <compare>

#include "settings/choice.hpp"

namespace lateral {

/// A count of updates.
using Step = std::int64_t;

/// The step of a value that is in effect from the start of its run.
inline constexpr Step from_start = -1;

/// Up to three runs are compared. Runs 0, 1 and 2 are named a, b and c.
inline constexpr int max_runs = 3;

constexpr char run_name(int run) {
  return static_cast<char>('a' + run);
}

/// Which run, step and parameter a value is for. The link key `b.at500.rate` is run 1, step 500, the parameter `rate`.
struct Address {
  int run = 0;
  Step at = from_start;
  const Parameter* parameter = nullptr;

  /// The address as a link spells it.
  [[nodiscard]] std::string key() const;

  /// The order in which a link lists its values: by run, then by step, then by key.
  std::strong_ordering operator<=>(const Address& other) const;
  bool operator==(const Address&) const = default;
};

/// A value and its address. A Setting that is made from just a parameter is for run a from the start, or for the view
/// if the parameter is a view parameter.
struct Setting {
  Setting(Address where, Value what) : address(where), value(std::move(what)) {}
  Setting(const Parameter& parameter, Value what) : Setting(Address{.parameter = &parameter}, std::move(what)) {}

  template <typename Meaning>
  Setting(const ChoiceParameter<Meaning>& parameter, std::type_identity_t<Meaning> option)
      : Setting(Address{.parameter = &parameter}, parameter.value_of(option)) {}

  /// An option is given by its C++ value, never by its key.
  template <typename Meaning>
  Setting(const ChoiceParameter<Meaning>& parameter, const char* key) = delete;

  bool operator==(const Setting&) const = default;

  Address address;
  Value value;
};

/// Settings that are applied together, such as those that a click on a figure makes.
using Edit = std::vector<Setting>;

}  // namespace lateral
