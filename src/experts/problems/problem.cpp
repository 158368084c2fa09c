#include "experts/problems/problem.hpp"

#include <algorithm>
#include <cmath>

#include "base/cache.hpp"
#include "experts/parameters.hpp"

namespace lateral::experts {

namespace {

/// Settings as a key of the cache. Two keys are equal if they give the same problem.
struct ProblemKey {
  Settings settings;

  bool operator==(const ProblemKey& other) const {
    const auto same = [&](const Parameter& parameter) {
      // Comparing the addresses first avoids comparing a large table with itself.
      return &settings[parameter] == &other.settings[parameter] || settings[parameter] == other.settings[parameter];
    };
    // The seed chooses a table's held-out rows.
    if (settings.applies(parameter::data))
      return same(parameter::problem) && same(seed_parameter) && same(parameter::data);
    return same(parameter::problem) && same(parameter::target) && same(parameter::formula) && same(parameter::experts);
  }
};

}  // namespace

TestSet as_test_set(const Samples& samples) {
  return {{transposed(samples.contexts), transposed(samples.inputs)}, transposed(samples.targets)};
}

Queries along_x(Matrix contexts) {
  Matrix inputs = repeat_column(even_points(1, x_count).row(0), contexts.columns());
  return {.contexts = std::move(contexts), .inputs = std::move(inputs), .is_along_x = true};
}

NetworkShape Problem::shape(int hidden) const {
  NetworkShape result{.inputs = static_cast<int>(inputs.size()), .hidden = hidden, .output_bias = !function};
  if (classes.size() == 2) result.output = OutputKind::logistic;
  if (classes.size() > 2) {
    result.output = OutputKind::softmax;
    result.outputs = static_cast<int>(classes.size());
  }
  return result;
}

Vector Problem::losses(const TestSet& test_set, const Matrix& outputs) const {
  if (classes.empty()) return mean_squared_errors(outputs, test_set.targets);
  Vector wrong(outputs.columns());
  for (int column = 0; column < wrong.size(); ++column) {
    wrong[column] = class_of(outputs, column) == static_cast<int>(test_set.targets[0, column]) ? 0 : 1;
  }
  return wrong;
}

double Problem::error(double mean_loss) const {
  return classes.empty() ? output.scale * std::sqrt(mean_loss) : mean_loss;
}

int class_of(const Matrix& outputs, int column) {
  if (outputs.rows() == 1) return outputs[0, column] > 0.5F ? 1 : 0;
  int best = 0;
  for (int row = 1; row < outputs.rows(); ++row) best = outputs[row, column] > outputs[best, column] ? row : best;
  return best;
}

bool shares_input(const Settings& settings) {
  return settings.applies(parameter::sampling) && settings.choice(parameter::sampling) == Sampling::shared;
}

std::shared_ptr<const Problem> problem_for(const Settings& settings) {
  static Cache<const Problem, ProblemKey> recent(6);
  return recent.find({settings}, [&] {
    if (settings.applies(parameter::formula)) return function_problem(settings);
    return settings.applies(parameter::data) ? table_problem(settings) : pattern_problem(settings);
  });
}

}  // namespace lateral::experts
