#pragma once

#include <memory>
#include <string>

#include "experts/network.hpp"
#include "experts/problems/target.hpp"
#include "lab/model.hpp"

namespace lateral::experts {

/// The samples of several steps, with a row for each step.
struct Samples {
  Matrix contexts;  ///< Empty if all the experts share an x.
  Matrix inputs;
  Matrix targets;  ///< One column, or one for each expert if they share an x.

  /// Whether each step gives all the experts the same x.
  [[nodiscard]] bool share_x() const { return contexts.rows() == 0; }
};

/// Contexts and inputs for which outputs are wanted. Both have a column for each context. `inputs` may hold several
/// sets of inputs, stacked one below another.
struct Queries {
  Matrix contexts;
  Matrix inputs;
  bool is_along_x = false;  ///< The queries come from along_x(), so a faster method can answer them.
};

/// Queries with their right answers.
struct TestSet : Queries {
  Matrix targets;  ///< A row for each set of inputs.
};

TestSet as_test_set(const Samples& samples);

/// Returns the queries that pair each context with the `x_count` evenly spaced x.
Queries along_x(Matrix contexts);

/// A coordinate of the context, an input or the output. Training may use standardised values, which `mean` and `scale`
/// convert back to the quantity's own units.
struct Quantity {
  std::string name;
  float low = -domain_limit;  ///< `low` and `high` are the range of the values that training uses.
  float high = domain_limit;
  double mean = 0;
  double scale = 1;

  [[nodiscard]] float in_own_units(float value) const { return static_cast<float>(mean + scale * value); }
};

/// What is to be learned: a supply of training samples, and a test set.
class Problem {
 public:
  virtual ~Problem() = default;

  /// Returns the samples of `count` steps. Each sample depends only on the settings and on its own step.
  [[nodiscard]] virtual Samples draw(const Settings& settings, Step first, int count) const = 0;

  /// If each region has a fixed set of samples, returns that of the region with this rank along θ.
  [[nodiscard]] virtual Samples fixed_samples(const Settings& /*settings*/, int /*rank*/) const { return {}; }

  /// Returns the shape of a network for this problem.
  [[nodiscard]] NetworkShape shape(int hidden) const;

  /// Returns a loss for each context: the mean squared error, or for classes 1 if the class is wrong and 0 if not.
  [[nodiscard]] Vector losses(const TestSet& test_set, const Matrix& outputs) const;

  /// Converts a mean loss to the RMSE in the target's own units, or to the error rate.
  [[nodiscard]] double error(double mean_loss) const;

  std::vector<Quantity> contexts;
  std::vector<Quantity> inputs;
  Quantity output;
  std::vector<std::string> classes;  ///< The names of the classes. It is empty unless this is a classification.
  bool relative_inputs = false;      ///< The inputs are the context, and an expert sees them relative to its code.
  std::optional<TargetFunction> function;  ///< It is present if the problem is to learn F(x, θ).

  TestSet test;
  std::vector<TestSet> extra_tests;  ///< The rest of a test set that is too large to evaluate after every epoch.
};

/// Returns the likeliest class, given the outputs in one column.
int class_of(const Matrix& outputs, int column);

/// Whether every step gives all the experts the same x, each with its own target.
bool shares_input(const Settings& settings);

/// Returns the problem that the settings describe, from a cache if it was made recently. Throws BadInput if the problem
/// cannot be made.
std::shared_ptr<const Problem> problem_for(const Settings& settings);

// Each kind of problem is made in a file of its own.
std::shared_ptr<const Problem> function_problem(const Settings& settings);
std::shared_ptr<const Problem> pattern_problem(const Settings& settings);
std::shared_ptr<const Problem> table_problem(const Settings& settings);

}  // namespace lateral::experts
