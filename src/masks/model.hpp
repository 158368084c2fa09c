#pragma once

#include "lab/model.hpp"
#include "masks/learner.hpp"
#include "numerics/row_log.hpp"

namespace lateral::masks {

/// One run: a learner, its schedule, and the record of its way so far.
class Model final : public lab::Model {
 public:
  /// The learner as it was at some step. There are at most 32, in 6 MB, closest together at the start.
  struct Snapshot {
    Step step = 0;
    std::shared_ptr<const Learner> learner;
  };

  /// A stretch of the run with one source of inputs.
  struct Era {
    Step from = 0;
    std::shared_ptr<const Source> source;
  };

  explicit Model(const Settings& settings);

  [[nodiscard]] std::unique_ptr<lab::Model> clone() const override { return std::make_unique<Model>(*this); }
  void change(const Settings& settings) override;
  void advance(Step count) override;
  [[nodiscard]] Step step() const override { return step_; }
  [[nodiscard]] bool diverged() const override { return diverged_; }
  void hash(Hash& hash) const override;
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] Task<lab::Metrics> measure(const lab::Model* lead) const override;
  [[nodiscard]] lab::History history() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override;
  [[nodiscard]] std::vector<float> next_sample() const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;

  [[nodiscard]] const Learner& learner() const { return learner_; }
  [[nodiscard]] Step steps() const { return steps_; }
  [[nodiscard]] Step block_length() const;  ///< Of the error history.

  /// The snapshots so far, and then the present.
  [[nodiscard]] std::vector<Snapshot> path() const;

  /// The last few, the present one last.
  [[nodiscard]] const std::vector<Era>& eras() const { return eras_; }

  /// The next update's rates, and its pass up to the feedback.
  [[nodiscard]] Update next_update() const;
  [[nodiscard]] Pass next_pass() const;

 private:
  void draw_next(std::span<Vector> samples) const;
  void prepare(Pass& pass) const;
  void learn_from(std::span<Vector> samples, Pass& pass);
  void take_schedule(const Settings& settings);
  [[nodiscard]] Step next_snapshot() const;

  Learner learner_;
  std::uint32_t seed_;
  Step steps_;
  float rate_ = 0;
  float lateral_rate_ = 0;
  bool anneal_ = true;

  Step step_ = 0;
  Step unsettled_ = 0;
  bool diverged_ = false;

  double block_error_ = 0;
  numerics::RowLog errors_;
  std::vector<Snapshot> snapshots_;
  std::vector<Era> eras_;
};

}  // namespace lateral::masks
