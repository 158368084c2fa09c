#pragma once

#include "base/hash.hpp"
#include "experts/problems/problem.hpp"

namespace lateral::experts {

/// A way of learning a problem: the paper's, or a baseline.
class LearningMethod {
 public:
  virtual ~LearningMethod() = default;

  [[nodiscard]] virtual std::unique_ptr<LearningMethod> clone() const = 0;
  virtual void change(const Settings& settings) = 0;

  /// Makes an update for each row of the samples, and returns how many it made. It stops before an update whose error
  /// is so large that the run has diverged.
  virtual int learn(const Samples& samples) = 0;

  /// Is called after each epoch, with the number of epochs that have passed.
  virtual void end_epoch(int /*epochs*/) {}

  /// Returns the outputs, stacked in the same way as the queries' inputs.
  [[nodiscard]] virtual Matrix predict(const Queries& queries) const = 0;

  virtual void hash(Hash& hash) const = 0;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
  [[nodiscard]] virtual std::vector<lab::Array> arrays() const = 0;
  [[nodiscard]] virtual int weight_count() const = 0;

  /// How many times one network's gradient has been taken at one sample.
  Step gradient_evaluations = 0;
};

std::unique_ptr<LearningMethod> start_mlp(const Problem& problem, const Settings& settings);
std::unique_ptr<LearningMethod> start_mixture(const Problem& problem, const Settings& settings);

}  // namespace lateral::experts
