#pragma once

#include "experts/learning/learner.hpp"

namespace lateral::experts {

/// A method that takes one sample at a time. Where the regions share an x, it takes each region's in turn.
template <typename Method>
class Baseline : public Learner {
 public:
  [[nodiscard]] std::unique_ptr<Learner> clone() const override {
    return std::make_unique<Method>(static_cast<const Method&>(*this));
  }

  int learn(const Samples& samples) override {
    int row = 0;
    while (row < samples.inputs.rows() && learn_row(samples, row)) ++row;
    return row;
  }

 private:
  friend Method;
  Baseline() = default;

  bool learn_row(const Samples& samples, int row) {
    auto& method = static_cast<Method&>(*this);
    const auto input = samples.inputs.row(row);
    if (samples.contexts.rows() > 0) return method.learn_one(samples.contexts.row(row), input, samples.targets(row, 0));
    const Matrix thetas = grid_contexts(samples.targets.columns());
    Method trial = method;
    for (int region = 0; region < thetas.columns(); ++region) {
      if (!trial.learn_one(thetas.row(0).subspan(region, 1), input, samples.targets(row, region))) return false;
    }
    method = std::move(trial);
    return true;
  }
};

}  // namespace lateral::experts
