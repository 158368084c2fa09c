#pragma once

#include <array>
#include <compare>
#include <map>
#include <memory>
#include <optional>

#include "lab/lab.hpp"

namespace lateral::experiment {

using lab::Step;

inline constexpr int most_runs = 3;
inline constexpr int most_changes = 1000;

/// The `at` of a value that holds from the start.
inline constexpr Step from_start = -1;

/// The value of `rate` that makes a compared run's steps as large as run a's.
inline constexpr std::string_view matched = "matched";

constexpr char run_name(int run) {
  return static_cast<char>('a' + run);
}

/// Where a value goes: `b.at500.rate` is run 1, after 500 updates, the parameter `rate`.
struct Address {
  int run = 0;
  Step at = from_start;
  const lab::Parameter* parameter = nullptr;

  /// As in a link.
  [[nodiscard]] std::string key() const;

  /// The order of a link: by run, then by step, then by key.
  std::strong_ordering operator<=>(const Address& other) const;
  bool operator==(const Address&) const = default;
};

enum class Presence {
  absent,
  following,  ///< It takes every later edit of run a, except to the keys in which it differs.
  pinned,     ///< It stays as it is when run a is edited, except for the seed.
};

/// What a link says: a preset, with every value that it or the link gives. Copies are cheap.
struct Experiment {
  const lab::Lab* lab = nullptr;
  const lab::Preset* preset = nullptr;
  std::map<Address, std::shared_ptr<const lab::Value>> values;
  std::array<Presence, most_runs> runs{Presence::following};
  lab::Settings view;
  std::optional<Step> step;

  void set(const Address& address, lab::Value value);
  void remove_run(int run);
  void remove_changes(int run, Step at);

  /// The value given at exactly this address. Run a's start always has one: the default, if no other.
  [[nodiscard]] const lab::Value* find(const Address& address) const;

  /// Whether both train the same runs, whatever their views and steps.
  [[nodiscard]] bool same_runs(const Experiment& other) const;
};

/// The lab's parameters, the seed and the common view parameters.
std::vector<const lab::Parameter*> parameters_of(const lab::Lab& lab);

/// Null if there is none.
const lab::Parameter* find_parameter(const lab::Lab& lab, std::string_view key);

}  // namespace lateral::experiment
