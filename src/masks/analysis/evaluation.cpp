#include "masks/analysis/evaluation.hpp"

#include <numeric>

#include "base/time_slice.hpp"
#include "masks/analysis/task_cache.hpp"
#include "numerics/principal.hpp"

namespace lateral::masks {

namespace {

using numerics::Eigensystem;

using numerics::Stream;

constexpr int draws = 2000;

Task<Matrix> make_evaluation_set(std::shared_ptr<const Source> source) {
  const bool on_grid = &source->input() == &spots_input;
  const auto middle = [](int cell) { return (static_cast<float>(cell) + 0.5F) / spot_grid; };
  Matrix set(on_grid ? spot_grid * spot_grid : draws, source->pixels());
  Vector sample(source->pixels());
  TimeSlice slice;
  for (int item = 0; item < set.rows(); ++item) {
    const Batch batch{.stream = Stream::evaluation, .first = item, .pictures = {&sample, 1}};
    if (on_grid) {
      paint_spot(source->brush(), place_at(source->side(), middle(item % spot_grid), middle(item / spot_grid)), sample);
      source->finish(batch);
    } else {
      source->draw(batch);
    }
    std::ranges::copy(sample, set.row(item).begin());
    if (slice.over()) co_yield pause_point;
  }
  co_return set;
}

Task<Matrix> make_moments(std::shared_ptr<const Source> source) {
  const auto set = co_await evaluation_set(source);
  Matrix moments = co_await transpose_times(*set, *set);
  for (int row = 0; row < moments.rows(); ++row) numerics::scale(moments.row(row), 1 / static_cast<float>(set->rows()));
  co_return moments;
}

struct Decomposition {
  Eigensystem leading;
  double trace = 0;
};

Task<Decomposition> decompose(std::shared_ptr<const Source> source, int count) {
  static TaskCache<Matrix> cache(3);
  const auto moments = co_await cache.find(source->key(), make_moments(source));
  Decomposition result{.leading = co_await numerics::leading_eigensystem(*moments, count)};
  for (int i = 0; i < moments->rows(); ++i) result.trace += (*moments)(i, i);
  co_return result;
}

}  // namespace

Task<std::shared_ptr<const Matrix>> evaluation_set(std::shared_ptr<const Source> source) {
  static TaskCache<Matrix> cache(4);
  const std::string key = source->key();
  return cache.find(key, make_evaluation_set(std::move(source)));
}

Matrix few_inputs(const Source& source, int count) {
  Matrix set(count, source.pixels());
  Vector sample(source.pixels());
  for (int item = 0; item < count; ++item) {
    source.draw({.stream = Stream::evaluation, .first = item, .pictures = {&sample, 1}});
    std::ranges::copy(sample, set.row(item).begin());
  }
  return set;
}

Task<Pca> exact_pca(std::shared_ptr<const Source> source, int units) {
  static TaskCache<Decomposition> cache(16);
  // Rounded up, so that a slider over the units seldom needs a new one.
  const int rounded = numerics::padded(units);
  const auto found = co_await cache.find(std::to_string(rounded) + '&' + source->key(), decompose(source, rounded));

  const int count = std::min(units, source->pixels());
  const auto& [values, vectors] = found->leading;
  Pca pca{.components = Matrix(count, source->pixels()),
          .variances = {values.begin(), values.begin() + count},
          .total = found->trace};
  for (int rank = 0; rank < count; ++rank) std::ranges::copy(vectors.row(rank), pca.components.row(rank).begin());
  const double rest = pca.total - std::accumulate(pca.variances.begin(), pca.variances.end(), 0.0);
  if (rest > 1e-5 * pca.total) pca.floor = rest;
  co_return pca;
}

}  // namespace lateral::masks
