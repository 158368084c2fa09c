#pragma once

#include "experts/learning/lcl.hpp"
#include "lab/lab.hpp"
#include "numerics/row_log.hpp"

namespace lateral::experts {

/// The RMSE that counts as having learned a function.
inline constexpr float target_rmse = 0.02F;

lab::RunLength run_length_of(const Settings& settings);

/// A learning method at work on a problem, with the history of its errors.
class ExpertsModel final : public lab::Model {
 public:
  explicit ExpertsModel(const Settings& settings);

  [[nodiscard]] std::unique_ptr<lab::Model> clone() const override { return std::make_unique<ExpertsModel>(*this); }
  void change(const Settings& settings) override;
  void advance(Step count) override;
  [[nodiscard]] Step step() const override { return step_; }
  [[nodiscard]] bool diverged() const override { return diverged_; }
  void hash(Hash& hash) const override { method_->hash(hash); }
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] Task<lab::Metrics> measure(const lab::Model* run_a) const override;
  [[nodiscard]] lab::History history() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override;
  [[nodiscard]] std::vector<float> next_sample() const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const LearningMethod& method() const { return *method_; }

  /// Returns the paper's method, or null if the run uses a baseline.
  [[nodiscard]] const Lcl* lcl() const { return dynamic_cast<const Lcl*>(method_.get()); }

  /// Returns a row for each epoch from 0, which holds the test error and the gradient evaluations so far.
  [[nodiscard]] const numerics::RowLog& error_curve() const { return error_curve_; }
  static constexpr int error_column = 0;
  static constexpr int evaluations_column = 1;

  /// Returns a row for each epoch from 0, which holds the RMSE at evenly spaced θ. On the grid those are the experts'
  /// θ. There are no rows unless the problem is to learn F(x, θ).
  [[nodiscard]] const numerics::RowLog& error_surface() const { return error_surface_; }

  /// Returns the flattened weight matrix at some evenly spaced epochs. There are no rows unless the bank is on the
  /// grid.
  [[nodiscard]] const numerics::RowLog& weight_history() const { return weight_history_; }

 private:
  /// Owns a learning method, and clones the method when it is copied.
  struct MethodPointer : std::unique_ptr<LearningMethod> {
    explicit MethodPointer(std::unique_ptr<LearningMethod> method)
        : std::unique_ptr<LearningMethod>(std::move(method)) {}
    MethodPointer(const MethodPointer& other) : MethodPointer(other->clone()) {}
  };

  void record_epoch(int epoch);

  Settings settings_;
  std::shared_ptr<const Problem> problem_;
  MethodPointer method_;
  Step steps_in_epoch_;
  Step step_ = 0;
  bool diverged_ = false;
  numerics::RowLog error_curve_{2};
  numerics::RowLog error_surface_;
  numerics::RowLog weight_history_;
  int weight_history_interval_ = 0;  ///< The number of epochs between its rows, or 0 if it is not kept.
};

}  // namespace lateral::experts
