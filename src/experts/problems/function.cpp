#include <cmath>

#include "base/error.hpp"
#include "experts/parameters.hpp"
#include "experts/problems/problem.hpp"
#include "numerics/normal.hpp"

namespace lateral::experts {

namespace {

using numerics::Random;
using numerics::Stream;

// Far enough below the error that counts as divergence.
constexpr float largest_target = 100;

Matrix test_contexts(const Settings& settings) {
  switch (settings.choice<ProblemKind>(parameter::problem)) {
    case ProblemKind::grid: return grid_contexts(settings.integer(parameter::experts));
    case ProblemKind::plane: return lattice(2, 25);
    default: return lattice(1, 401);
  }
}

/// From −1 to 1 with a density proportional to 1 + skew × t, by inverting the distribution.
float skewed(float uniform, float skew) {
  const float c = 4 * uniform - 2 + skew;
  return c / (1 + std::sqrt(std::max(0.0F, 1 + skew * c)));
}

/// Learning F(x, θ).
class FunctionProblem final : public Problem {
 public:
  explicit FunctionProblem(const Settings& settings) : columns_(grid_columns(settings.integer(parameter::experts))) {
    function = Target::of(settings);
    test = {sweep_x(test_contexts(settings))};
    const bool plane = test.contexts.rows() == 2;
    if (function->needs_plane() && !plane) throw BadInput("The formula has theta2, which needs problem=plane.");
    contexts.push_back({plane ? "θ₁" : "θ"});
    if (plane) contexts.push_back({"θ₂"});
    inputs = {{"x"}};
    heights_ = function->heights(test.contexts);
    test.truth = function->over(column_of(test.inputs, 0), test.contexts);
    output = {.name = "F", .low = 0, .high = 0};
    for (int row = 0; row < test.truth.rows(); ++row) {
      for (int column = 0; column < test.truth.columns(); ++column) admit(row, column);
    }
  }

  [[nodiscard]] Samples draw(const Settings& settings, Step first, int count) const override {
    return shares_input(settings) ? draw_for_all(settings, first, count) : draw_for_one(settings, first, count);
  }

  [[nodiscard]] Samples stock_of(const Settings& settings, int rank) const override {
    const int stock = settings.integer(parameter::samples);
    std::vector<Pick> picks;
    for (int number = 0; number < stock; ++number) picks.push_back(from_stock(settings.seed(), rank, stock, number));
    return with_targets(settings, picks);
  }

 private:
  /// Where a sample lies. The same item always has the same noise.
  struct Pick {
    Step item = 0;
    float x = 0;
    std::array<float, 2> context{};
  };

  void admit(int row, int column) {
    const float value = test.truth(row, column);
    if (std::abs(value) <= largest_target) {
      output.low = std::min(output.low, value);
      output.high = std::max(output.high, value);
      return;
    }
    std::string place = text::format("x = {}, theta = {}", text::readable(test.inputs(row, column)),
                                     text::readable(test.contexts(0, column)));
    if (contexts.size() == 2) place += ", theta2 = " + text::readable(test.contexts(1, column));
    throw BadInput("The formula is {} at {}. It must stay between −100 and 100 while x and theta run from −2 to 2.",
                   std::isfinite(value) ? text::readable(value) : "not finite", place);
  }

  [[nodiscard]] Samples draw_for_all(const Settings& settings, Step first, int count) const {
    const std::uint32_t seed = settings.seed();
    Samples samples{.inputs = Matrix(count, 1)};
    // The generator makes four numbers at a time, so four steps share an item.
    const auto skipped = static_cast<int>(first % 4);
    std::vector<float> drawn((skipped + count + 3) / 4 * 4);
    for (int at = 0; at < std::ssize(drawn); at += 4) {
      std::ranges::copy(Random(seed, Stream::samples, (first + at) / 4).four_uniform(-edge, edge), drawn.begin() + at);
    }
    const auto xs = std::span(drawn).subspan(skipped, count);
    set_column(samples.inputs, 0, xs);
    samples.targets = function->over(xs, test.contexts, heights_);
    const float noise = settings.real(parameter::noise);
    for (int row = 0; noise > 0 && row < count; ++row) {
      Random errors(seed, Stream::noise, first + row);
      add_normal(samples.targets.row(row), noise, errors);
    }
    return samples;
  }

  [[nodiscard]] Samples draw_for_one(const Settings& settings, Step first, int count) const {
    const std::uint32_t seed = settings.seed();
    const bool on_grid = settings.choice<ProblemKind>(parameter::problem) == ProblemKind::grid;
    const int regions = static_cast<int>(columns_.size());
    const int stock = static_cast<int>(settings.real_in_effect(parameter::samples));
    const float skew = settings.real(parameter::skew);
    std::vector<Pick> picks(count);
    for (Step step = first; Pick& pick : picks) {
      Random random(seed, Stream::samples, step);
      pick = {.item = step++, .x = random.uniform(-edge, edge)};
      const float t = skewed(random.uniform(), skew);
      if (on_grid) {
        const int rank = std::min(regions - 1, static_cast<int>((t + 1) / 2 * static_cast<float>(regions)));
        pick.context = {test.contexts(0, columns_[rank])};
        if (stock > 0) pick = from_stock(seed, rank, stock, random.below(stock));
      } else {
        pick.context = {edge * t, random.uniform(-edge, edge)};
      }
    }
    return with_targets(settings, picks);
  }

  [[nodiscard]] Pick from_stock(std::uint32_t seed, int rank, int stock, int number) const {
    const Step item = rank * stock + number;
    return {item, Random(seed, Stream::setup, item).uniform(-edge, edge), {test.contexts(0, columns_[rank])}};
  }

  [[nodiscard]] Samples with_targets(const Settings& settings, std::span<const Pick> picks) const {
    const int count = static_cast<int>(picks.size());
    const int dimensions = static_cast<int>(contexts.size());
    Samples samples{Matrix(count, dimensions), Matrix(count, 1), Matrix(count, 1)};
    for (int row = 0; row < count; ++row) {
      for (int i = 0; i < dimensions; ++i) samples.contexts(row, i) = picks[row].context[i];
      samples.inputs(row, 0) = picks[row].x;
    }
    set_column(samples.targets, 0, function->at(column_of(samples.inputs, 0), transposed(samples.contexts)));
    const float noise = settings.real(parameter::noise);
    for (int row = 0; noise > 0 && row < count; ++row) {
      samples.targets(row, 0) += noise * Random(settings.seed(), Stream::noise, picks[row].item).normal();
    }
    return samples;
  }

  Vector heights_;
  std::vector<int> columns_;  ///< The grid's.
};

}  // namespace

std::shared_ptr<const Problem> function_problem(const Settings& settings) {
  return std::make_shared<const FunctionProblem>(settings);
}

}  // namespace lateral::experts
