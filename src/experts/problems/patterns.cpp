#include <cmath>
#include <numbers>

#include "experts/parameters.hpp"
#include "experts/problems/problem.hpp"
#include "numerics/portable.hpp"
#include "numerics/random.hpp"

namespace lateral::experts {

namespace {

using numerics::Random;
using numerics::Stream;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float scatter = 0.07F;
constexpr int test_points = 2000;

struct Point {
  float x = 0;
  float y = 0;
  int label = 0;
};

Point scattered(float radius, float angle, int label, Random& random) {
  const float x = radius * numerics::portable::cos(angle) + scatter * random.normal();
  const float y = radius * numerics::portable::sin(angle) + scatter * random.normal();
  return {x, y, label};
}

Point spirals(Random& random) {
  const int label = random.below(2);
  const float t = std::sqrt(random.uniform(0.01F, 1));
  return scattered(edge * t, 4 * pi * t + pi * static_cast<float>(label), label, random);
}

Point checkerboard(Random& random) {
  const float x = random.uniform(-edge, edge);
  const float y = random.uniform(-edge, edge);
  return {x, y, (static_cast<int>(x + edge) + static_cast<int>(y + edge)) % 2};
}

Point rings(Random& random) {
  const int label = random.below(3);
  const float angle = random.uniform(0, 2 * pi);
  return scattered(0.6F * static_cast<float>(label + 1), angle, label, random);
}

/// Telling classes of points in a plane apart. The point is both the input and the context.
class PatternProblem final : public Problem {
 public:
  PatternProblem(Point (*pattern)(Random&), std::vector<std::string> names, float reach) : pattern_(pattern) {
    contexts = inputs = {{"x₁", -reach, reach}, {"x₂", -reach, reach}};
    output = {"class"};
    classes = std::move(names);
    local = true;
    // One test for all seeds.
    const Samples held_out = points(0, Stream::evaluation, 0, test_points);
    test = as_test(held_out);
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    return points(settings.seed(), Stream::samples, first, count);
  }

 private:
  [[nodiscard]] Samples points(std::uint32_t seed, Stream stream, Step first, int count) const {
    Samples samples{.inputs = Matrix(count, 2), .targets = Matrix(count, 1)};
    for (int row = 0; row < count; ++row) {
      Random random(seed, stream, first + row);
      const Point point = pattern_(random);
      samples.inputs(row, 0) = point.x;
      samples.inputs(row, 1) = point.y;
      samples.targets(row, 0) = static_cast<float>(point.label);
    }
    samples.contexts = samples.inputs;
    return samples;
  }

  Point (*pattern_)(Random&);
};

}  // namespace

std::shared_ptr<const Problem> pattern_problem(const Settings& settings) {
  using Names = std::vector<std::string>;
  switch (settings.choice<ProblemKind>(parameter::problem)) {
    case ProblemKind::spirals: return std::make_shared<PatternProblem>(spirals, Names{"one arm", "the other"}, 2.25F);
    case ProblemKind::rings: return std::make_shared<PatternProblem>(rings, Names{"inner", "middle", "outer"}, 2.1F);
    default: return std::make_shared<PatternProblem>(checkerboard, Names{"even", "odd"}, edge);
  }
}

}  // namespace lateral::experts
