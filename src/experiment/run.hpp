#pragma once

#include "experiment/plan.hpp"

namespace lateral::experiment {

/// A plan being carried out, which can be taken to any step, backwards too.
class Run {
 public:
  /// Checkpoints take at most `budget` bytes. With none, going back starts again.
  Run(const lab::Lab& lab, Plan plan, std::size_t budget);

  /// Follows another plan from now on, keeping what the two have in common.
  void replan(Plan plan);

  /// Works towards a step for about a millisecond.
  void approach(Step target);

  /// Whether it is exactly as a straight run to that step would leave it, which may be diverged and short of it.
  [[nodiscard]] bool is_at(Step target) const;

  [[nodiscard]] const Plan& plan() const { return plan_; }

  /// Null until the first approach.
  [[nodiscard]] const lab::Model* model() const { return present_.model.get(); }

  /// How long it took to train the present state.
  [[nodiscard]] double seconds() const { return present_.seconds; }

  /// About how many updates fit in a slice.
  [[nodiscard]] Step slice() const { return slice_; }

  [[nodiscard]] std::size_t checkpoint_bytes() const { return checkpoint_bytes_; }

 private:
  struct State {
    std::unique_ptr<lab::Model> model;
    double seconds = 0;
  };

  void resume_before(Step target);
  void train(Step target);
  void take_change();
  void keep_checkpoint();
  void drop_checkpoints(const auto& unwanted);

  const lab::Lab* lab_;
  Plan plan_;
  std::size_t budget_;
  State present_;
  std::map<Step, State> checkpoints_;
  std::size_t checkpoint_bytes_ = 0;
  Step spacing_ = 1;
  Step slice_ = 1;
};

}  // namespace lateral::experiment
