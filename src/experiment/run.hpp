#pragma once

#include "experiment/plan.hpp"

namespace lateral::experiment {

/// Trains one model according to a plan. It can go to any step: going back resumes from a checkpoint.
class Run {
 public:
  /// The checkpoints use at most `budget` bytes. With a budget of 0, going back trains again from the start.
  Run(const lab::Lab& lab, Plan plan, std::size_t budget);

  /// Changes the plan, and keeps whatever was trained before the first step at which the two plans differ.
  void replan(Plan plan);

  /// Trains towards a step for about a millisecond.
  void advance_towards(Step target);

  /// Whether the model has reached `target`, or has diverged before `target` and so can get no closer.
  [[nodiscard]] bool is_at(Step target) const;

  [[nodiscard]] const Plan& plan() const { return plan_; }

  /// The model is null until advance_towards has been called.
  [[nodiscard]] const lab::Model* model() const { return current_.model.get(); }

  /// How long it took to train the model to its current step.
  [[nodiscard]] double seconds() const { return current_.seconds; }

  /// About how many updates take a millisecond.
  [[nodiscard]] Step updates_per_slice() const { return updates_per_slice_; }

  [[nodiscard]] std::size_t checkpoint_bytes() const { return checkpoint_bytes_; }

 private:
  struct TrainedModel {
    std::unique_ptr<lab::Model> model;
    double seconds = 0;
  };

  void resume_before(Step target);
  void train(Step target);
  void apply_change_at_current_step();
  void keep_checkpoint();
  void drop_checkpoints(const auto& is_unwanted);

  const lab::Lab* lab_;
  Plan plan_;
  std::size_t budget_;
  TrainedModel current_;
  std::map<Step, TrainedModel> checkpoints_;
  std::size_t checkpoint_bytes_ = 0;
  Step checkpoint_spacing_ = 1;  ///< It doubles whenever the checkpoints would exceed their budget.
  Step updates_per_slice_ = 1;
};

}  // namespace lateral::experiment
