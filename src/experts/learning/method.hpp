#pragma once

#include "base/hash.hpp"
#include "experts/problems/problem.hpp"

namespace lateral::experts {

/// A method: the paper's, or a baseline.
class Learner {
 public:
  virtual ~Learner() = default;

  [[nodiscard]] virtual std::unique_ptr<Learner> clone() const = 0;
  virtual void change(const Settings& settings) = 0;

  /// Makes an update for each row, and returns how many it made. It stops before one whose error is too large.
  virtual int learn(const Samples& samples) = 0;

  /// Whatever is done between epochs. `epochs` have now passed.
  virtual void end_epoch(int /*epochs*/) {}

  /// The outputs, stacked as the probe's inputs are.
  [[nodiscard]] virtual Matrix predict(const Probe& probe) const = 0;

  virtual void hash(Hash& hash) const = 0;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
  [[nodiscard]] virtual std::vector<lab::Array> arrays() const = 0;
  [[nodiscard]] virtual int weight_count() const = 0;

  /// How many times one network's gradient has been taken at one sample.
  Step evaluations = 0;
};

std::unique_ptr<Learner> start_mlp(const Problem& problem, const Settings& settings);
std::unique_ptr<Learner> start_mixture(const Problem& problem, const Settings& settings);

}  // namespace lateral::experts
