#pragma once

#include "experiment/batch.hpp"

namespace lateral::experiment {

/// One key of a link, with the values that it takes in turn.
struct Variation {
  Address address;
  std::vector<Value> values;
};

/// Reads a key, such as `b.zeta`, and its values. With none, it chooses values round the experiment's. Throws BadInput.
Variation read_variation(const Experiment& experiment, std::string_view key, std::span<const std::string_view> values);

/// Every combination of some keys' values, each over the same seeds. Jobs count through the seeds first, then through
/// the last variation.
class Sweep {
 public:
  /// Throws BadInput if there are too many runs.
  Sweep(Experiment base, std::vector<Variation> variations, int seeds);

  [[nodiscard]] const Experiment& base() const { return base_; }
  [[nodiscard]] std::span<const Variation> variations() const { return variations_; }
  [[nodiscard]] int seeds() const { return seeds_; }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int size() const { return cells_ * seeds_; }

  /// Which of each variation's values a cell has.
  [[nodiscard]] std::vector<int> position(int cell) const;

  /// The edit that turns the base into a cell.
  [[nodiscard]] Edit edit(int cell) const;

  /// The edit that gives a job its seed.
  [[nodiscard]] Edit seed_edit(int job) const;
  [[nodiscard]] Experiment experiment(int job) const;

  /// Throws BadInput, naming the cell, if one cannot be run.
  void check_cells() const;

  [[nodiscard]] Batch batch(bool with_history = false) const;

  /// Whether both would run the same jobs.
  [[nodiscard]] bool same_jobs(const Sweep& other) const;

 private:
  Experiment base_;
  std::vector<Variation> variations_;
  int seeds_;
  int cells_ = 1;
};

/// The experiment alone, run to its end over the view's `seeds`.
Sweep seeds_in_view(const Experiment& experiment);

/// What the view's `sweep`, `sweep2` and `seeds` ask for, if anything. Throws BadInput.
std::optional<Sweep> sweep_in_view(const Experiment& experiment);

}  // namespace lateral::experiment
