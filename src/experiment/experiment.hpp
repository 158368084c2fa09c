#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include "lab/lab.hpp"

namespace lateral::experiment {

/// The most mid-run changes that an experiment may have.
inline constexpr int max_changes = 1000;

/// Whether a run exists, and what an edit of run a does to it.
enum class RunMode {
  absent,
  following,  ///< Edits of run a apply to this run too, except for parameters that this run sets itself.
  pinned,     ///< Edits of run a do not apply to this run, except for a change of seed.
};

/// What a link describes: a preset, with every value that the preset or the link gives. Copies are cheap.
struct Experiment {
  const lab::Lab* lab = nullptr;
  const lab::Preset* preset = nullptr;
  std::map<Address, std::shared_ptr<const Value>> values;  ///< Run a's defaults are left out.
  std::array<RunMode, max_runs> runs{RunMode::following};
  Settings view;
  std::optional<Step> step;  ///< The step of run a to show, if the link gives one.

  /// Giving a value to a run that is absent adds that run. The value is not validated.
  void set(const Address& address, Value value);
  void remove_run(int run);
  void remove_changes(int run, Step at);

  /// The value given at exactly this address, or null. For the start of run a, the parameter's default is returned
  /// instead of null.
  [[nodiscard]] const Value* find(const Address& address) const;

  /// Whether both experiments train the same runs. Their views and steps may differ.
  [[nodiscard]] bool same_runs(const Experiment& other) const;
};

/// The lab's parameters, the seed and the view parameters that all labs share.
std::vector<const Parameter*> parameters_of(const lab::Lab& lab);

/// The parameter with this key among parameters_of(lab), or null.
const Parameter* find_parameter(const lab::Lab& lab, std::string_view key);

}  // namespace lateral::experiment
