#pragma once

#include "experiment/run.hpp"

namespace lateral::experiment {

inline constexpr std::size_t checkpoint_budget = 64'000'000;

/// Copies of all the runs at one step.
struct Snapshot {
  Experiment moment;  ///< With that step.
  lab::Scene scene;
  std::vector<double> seconds;  ///< How long each run took to train.
  bool at_end = false;

  [[nodiscard]] std::uint32_t state_hash() const;
};

/// An experiment's runs, kept at the same epoch. Steps are run a's.
class Runs {
 public:
  /// Throws BadInput if the experiment cannot be run.
  explicit Runs(Experiment experiment, std::size_t budget = 0);

  /// Follows an edit of the experiment, keeping all that it leaves alone.
  void replan(Experiment experiment);

  /// Works towards a step for about a millisecond. True once every run is there.
  bool approach(Step step);
  [[nodiscard]] bool is_at(Step step) const;

  /// Goes all the way to the experiment's step, or its end.
  Task<Snapshot> reach();

  /// About how far all the runs get in a slice each.
  [[nodiscard]] Step stride() const;

  [[nodiscard]] const Run& lead() const { return runs_.front(); }

  /// Whether every run has a model yet, which the following need.
  [[nodiscard]] bool started() const;
  [[nodiscard]] lab::Scene scene() const;

  /// The runs must be at this step.
  [[nodiscard]] Snapshot snapshot(Step step) const;

 private:
  [[nodiscard]] Step target_of(const Run& run, Step step) const { return run.plan().step_beside(lead().plan(), step); }

  Experiment experiment_;
  std::size_t budget_;
  std::vector<Run> runs_;
  std::vector<std::string> labels_;
};

}  // namespace lateral::experiment
