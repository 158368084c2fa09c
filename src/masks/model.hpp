#pragma once

#include "lab/model.hpp"
#include "masks/learner.hpp"
#include "numerics/row_log.hpp"

namespace lateral::masks {

/// One run of the masks lab: a learner, its schedule of learning rates, and the history of its training.
class Model final : public lab::Model {
 public:
  /// The learner as it was at one step. A run keeps up to 32 of these in at most 6 MB, closest together at the start.
  struct TrajectoryPoint {
    Step step = 0;
    std::shared_ptr<const Learner> learner;
  };

  /// A part of the run during which the input's settings did not change.
  struct InputPeriod {
    Step first_step = 0;
    std::shared_ptr<const Sampler> sampler;
  };

  explicit Model(const Settings& settings);

  [[nodiscard]] std::unique_ptr<lab::Model> clone() const override { return std::make_unique<Model>(*this); }
  void change(const Settings& settings) override;
  void advance(Step count) override;
  [[nodiscard]] Step step() const override { return step_; }
  [[nodiscard]] bool diverged() const override { return diverged_; }
  void hash(Hash& hash) const override;
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] Task<lab::Metrics> measure(const lab::Model* run_a) const override;
  [[nodiscard]] lab::History history() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override;
  [[nodiscard]] std::vector<float> next_sample() const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;

  [[nodiscard]] const Learner& learner() const { return learner_; }
  [[nodiscard]] Step steps() const { return steps_; }

  /// The number of steps whose errors are averaged into one point of the history.
  [[nodiscard]] Step block_length() const;

  /// The points recorded so far, followed by the present step.
  [[nodiscard]] std::vector<TrajectoryPoint> trajectory() const;

  /// The last few input periods, oldest first.
  [[nodiscard]] const std::vector<InputPeriod>& input_periods() const { return input_periods_; }

  /// The rates that the next update will use.
  [[nodiscard]] Update next_update() const;

  /// The response and the feedback for the next sample. Nothing is learned.
  [[nodiscard]] Pass next_pass() const;

 private:
  void draw_next_samples(std::span<Vector> samples) const;
  void learn_from(std::span<Vector> samples, Pass& pass);
  void apply_schedule(const Settings& settings);
  [[nodiscard]] Step next_trajectory_step() const;

  Learner learner_;
  std::uint32_t seed_;
  Step steps_;
  float rate_ = 0;
  float lateral_rate_ = 0;
  bool anneal_ = true;

  Step step_ = 0;
  Step unsettled_inputs_ = 0;
  bool diverged_ = false;

  double block_error_sum_ = 0;     ///< The sum of ‖e‖² over the unfinished block.
  numerics::RowLog block_errors_;  ///< The mean ‖e‖² of each finished block.
  std::vector<TrajectoryPoint> trajectory_;
  std::vector<InputPeriod> input_periods_;
};

}  // namespace lateral::masks
