#include <cmath>

#include "base/error.hpp"
#include "experts/parameters.hpp"
#include "experts/problems/problem.hpp"
#include "numerics/normal.hpp"

namespace lateral::experts {

namespace {

using numerics::Random;
using numerics::Stream;

// The largest |F| that is allowed. It is well below the error that counts as divergence.
constexpr float max_target = 100;

Matrix test_contexts(const Settings& settings) {
  switch (settings.choice(parameter::problem)) {
    case ProblemKind::grid: return grid_contexts(settings.integer(parameter::experts));
    case ProblemKind::plane: return even_points(2, 25);
    default: return even_points(1, 401);
  }
}

/// Turns a uniform number from 0 to 1 into a number t from −1 to 1 whose density is proportional to 1 + skew × t.
float skewed(float uniform, float skew) {
  const float c = 4 * uniform - 2 + skew;
  return c / (1 + std::sqrt(std::max(0.0F, 1 + skew * c)));
}

/// The problem of learning a function F(x, θ).
class FunctionProblem final : public Problem {
 public:
  explicit FunctionProblem(const Settings& settings)
      : grid_thetas_(even_points(1, settings.integer(parameter::experts))) {
    function = TargetFunction::from_settings(settings);
    test = {along_x(test_contexts(settings))};
    const bool plane = test.contexts.rows() == 2;
    if (function->needs_plane() && !plane) throw BadInput("The formula has theta2, which needs problem=plane.");
    contexts.push_back({plane ? "θ₁" : "θ"});
    if (plane) contexts.push_back({"θ₂"});
    inputs = {{"x"}};
    heights_ = function->heights(test.contexts);
    test.targets = function->table(column_of(test.inputs, 0), test.contexts);
    output = {.name = "F", .low = 0, .high = 0};
    for (int row = 0; row < test.targets.rows(); ++row) {
      for (int column = 0; column < test.targets.columns(); ++column) include_in_output_range(row, column);
    }
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    return shares_input(settings) ? draw_shared_x(settings, first, count) : draw_single_regions(settings, first, count);
  }

  [[nodiscard]] Samples fixed_samples(const Settings& settings, int rank) const override {
    const int samples_per_region = settings.integer(parameter::samples);
    std::vector<SamplePoint> points;
    for (int number = 0; number < samples_per_region; ++number)
      points.push_back(fixed_sample(settings.seed(), rank, samples_per_region, number));
    return with_targets(settings, points);
  }

 private:
  /// The x and the context of a sample. `item` selects its noise, so a sample that is repeated has the same noise.
  struct SamplePoint {
    Step item = 0;
    float x = 0;
    std::array<float, 2> context{};
  };

  /// Widens the output's range to include one target of the test. Throws BadInput if that target is too large.
  void include_in_output_range(int row, int column) {
    const float value = test.targets[row, column];
    if (std::abs(value) <= max_target) {
      output.low = std::min(output.low, value);
      output.high = std::max(output.high, value);
      return;
    }
    std::string position = text::format("x = {}, theta = {}", text::readable(test.inputs[row, column]),
                                        text::readable(test.contexts[0, column]));
    if (contexts.size() == 2) position += ", theta2 = " + text::readable(test.contexts[1, column]);
    throw BadInput("The formula is {} at {}. It must stay between −100 and 100 while x and theta run from −2 to 2.",
                   std::isfinite(value) ? text::readable(value) : "not finite", position);
  }

  [[nodiscard]] Samples draw_shared_x(const Settings& settings, Step first, int count) const {
    const std::uint32_t seed = settings.seed();
    Samples samples{.inputs = Matrix(count, 1)};
    // The generator makes four numbers at a time, so four consecutive steps take their x from one draw.
    const auto skipped = static_cast<int>(first % 4);
    std::vector<float> drawn((skipped + count + 3) / 4 * 4);
    for (int at = 0; at < std::ssize(drawn); at += 4) {
      std::ranges::copy(Random(seed, Stream::samples, (first + at) / 4).four_uniform(-domain_limit, domain_limit),
                        drawn.begin() + at);
    }
    const auto xs = std::span(drawn).subspan(skipped, count);
    set_column(samples.inputs, 0, xs);
    samples.targets = function->table(xs, test.contexts, heights_);
    const float noise = settings.real(parameter::noise);
    for (int row = 0; noise > 0 && row < count; ++row) {
      Random noise_source(seed, Stream::noise, first + row);
      add_normal(samples.targets.row(row), noise, noise_source);
    }
    return samples;
  }

  [[nodiscard]] Samples draw_single_regions(const Settings& settings, Step first, int count) const {
    const std::uint32_t seed = settings.seed();
    const bool on_grid = settings.choice(parameter::problem) == ProblemKind::grid;
    const int regions = grid_thetas_.columns();
    const int samples_per_region = static_cast<int>(settings.real_in_effect(parameter::samples));
    const float skew = settings.real(parameter::skew);
    std::vector<SamplePoint> points(count);
    for (Step step = first; SamplePoint& point : points) {
      Random random(seed, Stream::samples, step);
      point = {.item = step++, .x = random.uniform(-domain_limit, domain_limit)};
      const float t = skewed(random.uniform(), skew);
      if (on_grid) {
        const int rank = std::min(regions - 1, static_cast<int>((t + 1) / 2 * static_cast<float>(regions)));
        point.context = {grid_thetas_[0, rank]};
        if (samples_per_region > 0)
          point = fixed_sample(seed, rank, samples_per_region, random.integer_below(samples_per_region));
      } else {
        point.context = {domain_limit * t, random.uniform(-domain_limit, domain_limit)};
      }
    }
    return with_targets(settings, points);
  }

  [[nodiscard]] SamplePoint fixed_sample(std::uint32_t seed, int rank, int samples_per_region, int number) const {
    const Step item = rank * samples_per_region + number;
    return {item, Random(seed, Stream::setup, item).uniform(-domain_limit, domain_limit), {grid_thetas_[0, rank]}};
  }

  [[nodiscard]] Samples with_targets(const Settings& settings, std::span<const SamplePoint> points) const {
    const int count = static_cast<int>(points.size());
    const int dimensions = static_cast<int>(contexts.size());
    Samples samples{Matrix(count, dimensions), Matrix(count, 1), Matrix(count, 1)};
    for (int row = 0; row < count; ++row) {
      for (int i = 0; i < dimensions; ++i) samples.contexts[row, i] = points[row].context[i];
      samples.inputs[row, 0] = points[row].x;
    }
    set_column(samples.targets, 0, function->at(column_of(samples.inputs, 0), transposed(samples.contexts)));
    const float noise = settings.real(parameter::noise);
    for (int row = 0; noise > 0 && row < count; ++row) {
      samples.targets[row, 0] += noise * Random(settings.seed(), Stream::noise, points[row].item).normal();
    }
    return samples;
  }

  Vector heights_;      ///< TargetFunction::heights() of the test's contexts.
  Matrix grid_thetas_;  ///< The θ of the grid's experts, in increasing order.
};

}  // namespace

std::shared_ptr<const Problem> function_problem(const Settings& settings) {
  return std::make_shared<const FunctionProblem>(settings);
}

}  // namespace lateral::experts
