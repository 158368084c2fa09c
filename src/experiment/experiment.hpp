#pragma once

#include <array>
#include <compare>
#include <map>
#include <memory>
#include <optional>

#include "lab/lab.hpp"

namespace lateral::experiment {

inline constexpr int most_changes = 1000;

enum class Presence {
  absent,
  following,  ///< It takes every later edit of run a, except to the keys in which it differs.
  pinned,     ///< It stays as it is when run a is edited, except for the seed.
};

/// What a link says: a preset, with every value that it or the link gives. Copies are cheap.
struct Experiment {
  const lab::Lab* lab = nullptr;
  const lab::Preset* preset = nullptr;
  std::map<Address, std::shared_ptr<const Value>> values;
  std::array<Presence, max_runs> runs{Presence::following};
  Settings view;
  std::optional<Step> step;

  void set(const Address& address, Value value);
  void remove_run(int run);
  void remove_changes(int run, Step at);

  /// The value given at exactly this address. Run a's start always has one: the default, if no other.
  [[nodiscard]] const Value* find(const Address& address) const;

  /// Whether both train the same runs, whatever their views and steps.
  [[nodiscard]] bool same_runs(const Experiment& other) const;
};

/// The lab's parameters, the seed and the common view parameters.
std::vector<const Parameter*> parameters_of(const lab::Lab& lab);

/// Null if there is none.
const Parameter* find_parameter(const lab::Lab& lab, std::string_view key);

}  // namespace lateral::experiment
