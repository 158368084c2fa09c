#pragma once

#include "experiment/batch.hpp"

namespace lateral::experiment {

/// One axis of a sweep: an address, and the values that it takes in turn.
struct Variation {
  Address address;
  std::vector<Value> values;
};

/// Reads a key, such as `b.zeta`, and its values. If no values are given, it chooses some that suit the experiment's
/// preset. Throws BadInput.
Variation read_variation(const Experiment& experiment, std::string_view key, std::span<const std::string_view> values);

/// Runs every combination of some variations' values over the same seeds. A combination is called a cell, and one seed
/// of one cell is a job. Jobs are numbered with the seed changing fastest, and then the last variation.
class Sweep {
 public:
  /// Throws BadInput if there are too many jobs.
  Sweep(Experiment base, std::vector<Variation> variations, int seeds);

  [[nodiscard]] const Experiment& base() const { return base_; }
  [[nodiscard]] std::span<const Variation> variations() const { return variations_; }
  [[nodiscard]] int seeds() const { return seeds_; }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int size() const { return cells_ * seeds_; }

  /// For each variation, the index of the value that a cell has.
  [[nodiscard]] std::vector<int> position(int cell) const;

  /// The edit that turns the base experiment into a cell.
  [[nodiscard]] Edit edit(int cell) const;

  /// The edit that gives a job its seed.
  [[nodiscard]] Edit seed_edit(int job) const;
  [[nodiscard]] Experiment experiment(int job) const;

  /// Refuses the sweep, naming the cell, if any cell cannot be run.
  [[nodiscard]] Expected<void> check_cells() const;

  [[nodiscard]] Batch batch(bool with_history = false) const;

  /// Whether both sweeps would run the same jobs.
  [[nodiscard]] bool same_jobs(const Sweep& other) const;

 private:
  Experiment base_;
  std::vector<Variation> variations_;
  int seeds_;
  int cells_ = 1;
};

/// The parts of the view's `sweep` or `sweep2`, as typed. A link joins them with underscores: `beta_0.5_1_2`.
struct SweepText {
  std::string_view key;                  ///< It is empty if nothing is varied.
  std::vector<std::string_view> values;  ///< It is empty if Lateral is to choose the values.
};

SweepText split_sweep_text(std::string_view text);
std::string join_sweep_text(const SweepText& parts);

/// A sweep that varies nothing, and runs the experiment to its end over the view's `seeds`.
Sweep seeds_in_view(const Experiment& experiment);

/// The sweep that the view's `sweep`, `sweep2` and `seeds` ask for, if any. Throws BadInput.
std::optional<Sweep> sweep_in_view(const Experiment& experiment);

}  // namespace lateral::experiment
