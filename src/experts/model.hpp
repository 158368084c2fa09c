#pragma once

#include "experts/learning/lcl.hpp"
#include "lab/lab.hpp"
#include "numerics/row_log.hpp"

namespace lateral::experts {

/// The RMSE that counts as having learned a function.
inline constexpr float target_rmse = 0.02F;

lab::RunLength run_length_of(const Settings& settings);

/// A learner on a problem, and the record of its errors after each epoch.
class Model final : public lab::Model {
 public:
  explicit Model(const Settings& settings);

  [[nodiscard]] std::unique_ptr<lab::Model> clone() const override { return std::make_unique<Model>(*this); }
  void change(const Settings& settings) override;
  void advance(Step count) override;
  [[nodiscard]] Step step() const override { return step_; }
  [[nodiscard]] bool diverged() const override { return diverged_; }
  void hash(Hash& hash) const override { learner_->hash(hash); }
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] Task<lab::Metrics> measure(const lab::Model* lead) const override;
  [[nodiscard]] lab::History history() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override;
  [[nodiscard]] std::vector<float> next_sample() const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Learner& learner() const { return *learner_; }

  /// Null for a baseline.
  [[nodiscard]] const Lcl* lcl() const { return dynamic_cast<const Lcl*>(learner_.get()); }

  /// From epoch 0: the test error, and the gradient evaluations so far.
  [[nodiscard]] const numerics::RowLog& curve() const { return curve_; }

  /// From epoch 0: the RMSE at evenly spaced θ, which on the grid are the experts'. Empty unless F(x, θ) is learned.
  [[nodiscard]] const numerics::RowLog& surface() const { return surface_; }

  /// The weights, row by row, at some of the epochs. Empty unless the regions are fixed.
  [[nodiscard]] const numerics::RowLog& trail() const { return trail_; }

 private:
  /// Owns a learner, and copies it when copied.
  struct Owned : std::unique_ptr<Learner> {
    explicit Owned(std::unique_ptr<Learner> learner) : std::unique_ptr<Learner>(std::move(learner)) {}
    Owned(const Owned& other) : Owned(other->clone()) {}
  };

  void record(int epoch);

  Settings settings_;
  std::shared_ptr<const Problem> problem_;
  Owned learner_;
  Step steps_in_epoch_;
  Step step_ = 0;
  bool diverged_ = false;
  numerics::RowLog curve_{2};
  numerics::RowLog surface_;
  numerics::RowLog trail_;
  int trail_interval_ = 0;  ///< In epochs; 0 if there is no trail.
};

}  // namespace lateral::experts
