#pragma once

#include "experiment/run.hpp"

namespace lateral::experiment {

/// The memory that the screen allows for the checkpoints of all its runs, in bytes.
inline constexpr std::size_t checkpoint_budget = 64'000'000;

/// Copies of all the runs at one step.
struct Snapshot {
  Experiment experiment;  ///< Its `step` is the snapshot's step.
  lab::Scene scene;
  std::vector<double> seconds;  ///< How long each run took to train.
  bool at_end = false;

  /// The hash of everything that the runs have learned, which is the second half of a link's check.
  [[nodiscard]] std::uint32_t state_hash() const;
};

/// An experiment's runs, kept at the same epoch. Every step that is passed in or out is a step of run a.
class Runs {
 public:
  /// `budget` is the memory for checkpoints, in bytes. Throws BadInput if the experiment cannot be run.
  explicit Runs(Experiment experiment, std::size_t budget = 0);

  /// Changes to an edited experiment, and keeps all the training that the edit does not affect.
  void replan(Experiment experiment);

  /// Trains towards a step for about a millisecond. Returns true once every run is there.
  bool advance_towards(Step step);
  [[nodiscard]] bool is_at(Step step) const;

  /// Trains all the way to the experiment's step, or to the end if it has none.
  Task<Snapshot> train_to_step();

  /// About how many steps the runs advance when each of them trains for a millisecond.
  [[nodiscard]] Step steps_per_slice() const;

  [[nodiscard]] const Run& run_a() const { return runs_.front(); }

  /// Whether every run has a model yet. scene() and snapshot() may be called only then.
  [[nodiscard]] bool started() const;
  [[nodiscard]] lab::Scene scene() const;

  /// The runs must be at this step.
  [[nodiscard]] Snapshot snapshot(Step step) const;

 private:
  [[nodiscard]] Step target_of(const Run& run, Step step) const {
    return run.plan().step_at_same_epoch(run_a().plan(), step);
  }

  Experiment experiment_;
  std::size_t budget_;
  std::vector<Run> runs_;
  std::vector<std::string> labels_;
};

}  // namespace lateral::experiment
