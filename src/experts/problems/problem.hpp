#pragma once

#include <memory>
#include <string>

#include "experts/network.hpp"
#include "experts/problems/target.hpp"
#include "lab/model.hpp"

namespace lateral::experts {

/// What some steps train on, a row for each.
struct Samples {
  Matrix contexts;  ///< Empty if all the experts share an x.
  Matrix inputs;
  Matrix targets;  ///< One column, or else one for each expert that shares the x.
};

/// Places at which to ask for outputs: a column for each context, with one or more sets of inputs stacked.
struct Probe {
  Matrix contexts;
  Matrix inputs;
  bool sweeps_x = false;  ///< It comes from sweep_x.
};

struct Test : Probe {
  Matrix truth;  ///< A row for each set of inputs.
};

Test as_test(const Samples& samples);

/// Each of the contexts with the `x_count` evenly spaced x.
Probe sweep_x(Matrix contexts);

/// A coordinate's name, and how its value in training becomes one in its own units.
struct Quantity {
  std::string name;
  float low = -edge;  ///< The range in training.
  float high = edge;
  double mean = 0;
  double scale = 1;

  [[nodiscard]] float shown(float value) const { return static_cast<float>(mean + scale * value); }
};

/// What is to be learned: a source of samples, and the test.
class Problem {
 public:
  virtual ~Problem() = default;

  /// The samples of `count` steps. Each depends on the settings and on its own step alone.
  [[nodiscard]] virtual Samples draw(const Settings& settings, Step first, int count) const = 0;

  /// Where samples are scarce, all of those of the region that is `rank` along θ.
  [[nodiscard]] virtual Samples stock_of(const Settings& /*settings*/, int /*rank*/) const { return {}; }

  /// An expert for this problem.
  [[nodiscard]] Shape shape(int hidden) const;

  /// For each context: the mean squared error, or 1 if the class is wrong.
  [[nodiscard]] Vector losses(const Test& taken, const Matrix& outputs) const;

  /// The RMSE in the target's own units, or the error rate.
  [[nodiscard]] double error(double mean_loss) const;

  std::vector<Quantity> contexts;
  std::vector<Quantity> inputs;
  Quantity output;
  std::vector<std::string> classes;  ///< None, unless this is a classification.
  bool local = false;                ///< The inputs are the context, and each expert sees them from its own code.
  std::optional<Target> function;    ///< If this is F(x, θ).

  Test test;
  std::vector<Test> more_tests;  ///< The rest of a test that is too large to take after every epoch.
};

/// The likeliest class, given one column's outputs.
int class_of(const Matrix& outputs, int column);

/// Whether every step gives all the experts the same x, each with its own target.
bool shares_input(const Settings& settings);

/// The problem that the settings describe. Recent ones are kept. Throws BadInput if it cannot be used.
std::shared_ptr<const Problem> problem_of(const Settings& settings);

// The kinds, each in its own file.
std::shared_ptr<const Problem> function_problem(const Settings& settings);
std::shared_ptr<const Problem> pattern_problem(const Settings& settings);
std::shared_ptr<const Problem> table_problem(const Settings& settings);

}  // namespace lateral::experts
