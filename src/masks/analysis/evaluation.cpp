#include "masks/analysis/evaluation.hpp"

#include <numeric>

#include "base/time_slice.hpp"
#include "masks/analysis/task_cache.hpp"
#include "numerics/principal.hpp"

namespace lateral::masks {

namespace {

using numerics::Eigensystem;
using numerics::Stream;

constexpr int evaluation_samples = 2000;

Task<Matrix> make_evaluation_set(std::shared_ptr<const Sampler> sampler) {
  const bool on_grid = &sampler->input() == &spots_input;
  const auto cell_centre = [](int cell) { return (static_cast<float>(cell) + 0.5F) / spot_grid_side; };
  Matrix set(on_grid ? spot_grid_side * spot_grid_side : evaluation_samples, sampler->pixels());
  Vector sample(sampler->pixels());
  TimeSlice slice;
  for (int item = 0; item < set.rows(); ++item) {
    const SampleBatch batch{.stream = Stream::evaluation, .first = item, .samples = {&sample, 1}};
    if (on_grid) {
      paint_spot(sampler->brush(),
                 centre_at(sampler->side(), cell_centre(item % spot_grid_side), cell_centre(item / spot_grid_side)),
                 sample);
      sampler->preprocess(batch);
    } else {
      sampler->draw(batch);
    }
    std::ranges::copy(sample, set.row(item).begin());
    if (slice.over()) co_yield pause_point;
  }
  co_return set;
}

Task<Matrix> make_second_moments(std::shared_ptr<const Sampler> sampler) {
  const auto set = co_await evaluation_set(sampler);
  Matrix moments = co_await transpose_times(*set, *set);
  for (int row = 0; row < moments.rows(); ++row) numerics::scale(moments.row(row), 1 / static_cast<float>(set->rows()));
  co_return moments;
}

struct Decomposition {
  Eigensystem leading;
  double trace = 0;
};

Task<Decomposition> decompose(std::shared_ptr<const Sampler> sampler, int count) {
  static TaskCache<Matrix> cache(3);
  const auto moments = co_await cache.find(sampler->key(), make_second_moments(sampler));
  Decomposition result{.leading = co_await numerics::leading_eigensystem(*moments, count)};
  for (int i = 0; i < moments->rows(); ++i) result.trace += (*moments)[i, i];
  co_return result;
}

}  // namespace

Task<std::shared_ptr<const Matrix>> evaluation_set(std::shared_ptr<const Sampler> sampler) {
  static TaskCache<Matrix> cache(4);
  const std::string key = sampler->key();
  return cache.find(key, make_evaluation_set(std::move(sampler)));
}

Matrix first_samples(const Sampler& sampler, int count) {
  Matrix set(count, sampler.pixels());
  Vector sample(sampler.pixels());
  for (int item = 0; item < count; ++item) {
    sampler.draw({.stream = Stream::evaluation, .first = item, .samples = {&sample, 1}});
    std::ranges::copy(sample, set.row(item).begin());
  }
  return set;
}

Task<Pca> exact_pca(std::shared_ptr<const Sampler> sampler, int units) {
  static TaskCache<Decomposition> cache(16);
  // The count is rounded up, so that dragging the slider for the units seldom needs a new decomposition.
  const int rounded_units = numerics::round_up_to_blocks(units);
  const auto decomposition =
      co_await cache.find(std::to_string(rounded_units) + '&' + sampler->key(), decompose(sampler, rounded_units));

  const int count = std::min(units, sampler->pixels());
  const auto& [values, vectors] = decomposition->leading;
  Pca pca{.components = Matrix(count, sampler->pixels()),
          .variances = {values.begin(), values.begin() + count},
          .total = decomposition->trace};
  for (int rank = 0; rank < count; ++rank) std::ranges::copy(vectors.row(rank), pca.components.row(rank).begin());
  const double unexplained_variance = pca.total - std::accumulate(pca.variances.begin(), pca.variances.end(), 0.0);
  if (unexplained_variance > 1e-5 * pca.total) pca.floor = unexplained_variance;
  co_return pca;
}

}  // namespace lateral::masks
