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
constexpr float noise_deviation = 0.07F;
constexpr int test_points = 2000;

struct LabelledPoint {
  float x = 0;
  float y = 0;
  int label = 0;
};

LabelledPoint noisy_polar_point(float radius, float angle, int label, Random& random) {
  const float x = radius * numerics::portable::cos(angle) + noise_deviation * random.normal();
  const float y = radius * numerics::portable::sin(angle) + noise_deviation * random.normal();
  return {x, y, label};
}

LabelledPoint spirals(Random& random) {
  const int label = random.integer_below(2);
  const float t = std::sqrt(random.uniform(0.01F, 1));
  return noisy_polar_point(domain_limit * t, 4 * pi * t + pi * static_cast<float>(label), label, random);
}

LabelledPoint checkerboard(Random& random) {
  const float x = random.uniform(-domain_limit, domain_limit);
  const float y = random.uniform(-domain_limit, domain_limit);
  return {x, y, (static_cast<int>(x + domain_limit) + static_cast<int>(y + domain_limit)) % 2};
}

LabelledPoint rings(Random& random) {
  const int label = random.integer_below(3);
  const float angle = random.uniform(0, 2 * pi);
  return noisy_polar_point(0.6F * static_cast<float>(label + 1), angle, label, random);
}

/// The problem of classifying points in a plane. A point is both the network's input and the context, which chooses the
/// expert.
class PatternProblem final : public Problem {
 public:
  PatternProblem(LabelledPoint (*pattern)(Random&), std::vector<std::string> names, float extent) : pattern_(pattern) {
    contexts = inputs = {{"x₁", -extent, extent}, {"x₂", -extent, extent}};
    output = {"class"};
    classes = std::move(names);
    relative_inputs = true;
    // The test set is the same for all seeds.
    const Samples held_out = points(0, Stream::evaluation, 0, test_points);
    test = as_test_set(held_out);
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    return points(settings.seed(), Stream::samples, first, count);
  }

 private:
  [[nodiscard]] Samples points(std::uint32_t seed, Stream stream, Step first, int count) const {
    Samples samples{.inputs = Matrix(count, 2), .targets = Matrix(count, 1)};
    for (int row = 0; row < count; ++row) {
      Random random(seed, stream, first + row);
      const LabelledPoint point = pattern_(random);
      samples.inputs[row, 0] = point.x;
      samples.inputs[row, 1] = point.y;
      samples.targets[row, 0] = static_cast<float>(point.label);
    }
    samples.contexts = samples.inputs;
    return samples;
  }

  LabelledPoint (*pattern_)(Random&);
};

}  // namespace

std::shared_ptr<const Problem> pattern_problem(const Settings& settings) {
  using Names = std::vector<std::string>;
  switch (settings.choice(parameter::problem)) {
    case ProblemKind::spirals: return std::make_shared<PatternProblem>(spirals, Names{"one arm", "the other"}, 2.25F);
    case ProblemKind::rings: return std::make_shared<PatternProblem>(rings, Names{"inner", "middle", "outer"}, 2.1F);
    default: return std::make_shared<PatternProblem>(checkerboard, Names{"even", "odd"}, domain_limit);
  }
}

}  // namespace lateral::experts
