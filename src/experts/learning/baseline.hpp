#pragma once

#include "experts/learning/method.hpp"

namespace lateral::experts {

/// The base of a method that learns from one sample at a time, with `Derived::learn_one`. When the regions share an x,
/// it learns from each region's sample in turn.
template <typename Derived>
class Baseline : public LearningMethod {
 public:
  [[nodiscard]] std::unique_ptr<LearningMethod> clone() const override {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }

  int learn(const Samples& samples) override {
    int row = 0;
    while (row < samples.inputs.rows() && learn_row(samples, row)) ++row;
    return row;
  }

 private:
  friend Derived;
  Baseline() = default;

  bool learn_row(const Samples& samples, int row) {
    auto& self = static_cast<Derived&>(*this);
    const auto input = samples.inputs.row(row);
    if (!samples.share_x()) return self.learn_one(samples.contexts.row(row), input, samples.targets[row, 0]);
    const Matrix thetas = grid_contexts(samples.targets.columns());
    // A step that diverges must change nothing, so the regions' updates are made on a copy.
    Derived trial = self;
    for (int region = 0; region < thetas.columns(); ++region) {
      if (!trial.learn_one(thetas.row(0).subspan(region, 1), input, samples.targets[row, region])) return false;
    }
    self = std::move(trial);
    return true;
  }
};

}  // namespace lateral::experts
