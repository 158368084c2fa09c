#include "masks/analysis/metrics.hpp"

#include <algorithm>
#include <cmath>

#include "base/time_slice.hpp"
#include "figure/make.hpp"
#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/responses.hpp"
#include "masks/analysis/shape.hpp"
#include "numerics/normal.hpp"
#include "numerics/principal.hpp"

namespace lateral::masks {

namespace {

using MetricValue = std::optional<double>;
using numerics::dot;

/// A running mean that ignores NaNs.
class RunningMean {
 public:
  void add(double value) {
    if (std::isnan(value)) return;
    sum_ += value;
    ++count_;
  }
  [[nodiscard]] MetricValue value() const { return count_ > 0 ? MetricValue(sum_ / count_) : std::nullopt; }

 private:
  double sum_ = 0;
  int count_ = 0;
};

template <typename Measure>
Task<MetricValue> mean_over_rows(const Matrix& rows, Measure measure_row) {
  RunningMean mean;
  TimeSlice slice;
  for (int row = 0; row < rows.rows(); ++row) {
    mean.add(measure_row(rows.row(row)));
    if (slice.over()) co_yield pause_point;
  }
  co_return mean.value();
}

Task<MetricValue> mean_shape(const Matrix& masks, int side, double (*shape)(ConstRow, int)) {
  return mean_over_rows(masks, [=](ConstRow mask) { return shape(mask, side); });
}

/// Finds each mask's largest absolute cosine with a row of `others`, and returns the mean of those cosines.
Task<MetricValue> likeness(const Matrix& masks, Matrix others) {
  for (int row = 0; row < others.rows(); ++row) numerics::normalise(others.row(row));
  Vector overlaps(others.rows());
  co_return co_await mean_over_rows(masks, [&](ConstRow mask) {
    project(others, mask, overlaps);
    return figure::max_magnitude(overlaps) / std::sqrt(dot(mask, mask));
  });
}

/// Returns the mean fraction of a principal component's squared length that lies in the span of the masks.
Task<MetricValue> overlap(const Matrix& masks, const Matrix& components) {
  const Matrix basis = co_await numerics::orthonormalised(masks);
  Vector overlaps(basis.rows());
  co_return co_await mean_over_rows(components, [&](ConstRow component) {
    project(basis, component, overlaps);
    return dot(overlaps, overlaps);
  });
}

Matrix random_mixtures(const Matrix& components) {
  constexpr int count = 48;
  Matrix mixtures(count, components.columns());
  for (int item = 0; item < count; ++item) {
    numerics::Random random(0, numerics::Stream::evaluation, item);
    Vector weights(components.rows());
    add_normal(weights, 1, random);
    add_weighted_rows(mixtures.row(item), 1, weights, components);
  }
  return mixtures;
}

MetricValue mean_off_diagonal(const Matrix& matrix, double (*transform)(float)) {
  RunningMean mean;
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < matrix.rows(); ++j) {
      if (i != j) mean.add(transform(matrix[i, j]));
    }
  }
  return mean.value();
}

/// Returns the fraction of outputs that are more than 90% of the way from the activation's middle to one of its bounds.
MetricValue saturated_fraction(const Learner& learner, const Matrix& outputs) {
  const Activation activation = learner.options.settling.activation;
  if (!learner.rule_kind->is_lmser || activation == Activation::relu) return std::nullopt;
  const float middle = activation == Activation::logistic ? 0.5F : 0;
  const float saturation_distance = 0.9F * (1 - middle);
  double count = 0;
  for (int item = 0; item < outputs.rows(); ++item) {
    count += std::ranges::count_if(outputs.row(item),
                                   [=](float output) { return std::abs(output - middle) > saturation_distance; });
  }
  return count / (outputs.rows() * outputs.columns());
}

/// Returns 1 if every unit has the strongest response equally often, and 1/M if one unit always has it.
MetricValue sharing(const Responses& responses) {
  Vector wins(responses.outputs.columns());
  double total = 0;
  for (int item = 0; item < responses.outputs.rows(); ++item) {
    if (const auto unit = responses.winner(item)) {
      ++wins[*unit];
      ++total;
    }
  }
  return total * total / (dot(wins, wins) * static_cast<double>(wins.size()));
}

}  // namespace

std::vector<lab::Metric> metrics() {
  constexpr auto higher = lab::Metric::Better::higher;
  return {
      {.key = "error",
       .label = "Error",
       .help = "The mean squared length ‖e‖² of the reconstruction error.",
       .headline = true},
      {.key = "error_ratio",
       .label = "Error over PCA floor",
       .help = "The error over the least that any linear code with as many units can reach.",
       .headline = true},
      {.key = "orientation",
       .label = "Orientation",
       .help = "0 if the masks' power is spread over all directions, and 1 for perfect gratings.",
       .better = higher,
       .headline = true},
      {.key = "localisation",
       .label = "Localisation",
       .help = "The share of a mask's squared weight that lies in its best 5×5 window.",
       .better = higher},
      {.key = "inhibitory",
       .label = "Inhibitory",
       .help = "The share of the weights between units that are below zero.",
       .better = higher,
       .is_fraction = true,
       .headline = true},
      {.key = "correlation",
       .label = "Correlation",
       .help = "The mean absolute correlation between two units' outputs."},
      {.key = "saturated",
       .label = "Saturated",
       .help = "The share of outputs within 10% of a bound of the activation.",
       .better = higher,
       .is_fraction = true},
      {.key = "unsettled",
       .label = "Unsettled",
       .help = "The share of inputs for which the network does not come to rest in time.",
       .is_fraction = true},
      {.key = "overlap",
       .label = "Overlap with PCA",
       .help = "The share of the principal subspace that lies in the span of the masks.",
       .better = higher},
      {.key = "order",
       .label = "Order",
       .help = "A mask's cosine with the principal component that it is most like.",
       .better = higher},
      {.key = "chance_orientation",
       .label = "Orientation by chance",
       .help = "The orientation of random mixtures of the principal components.",
       .better = higher},
      {.key = "likeness",
       .label = "Likeness to run a",
       .help = "For a compared run: a mask's cosine with the mask of run a that it is most like.",
       .better = higher},
      {.key = "gradient_cosine",
       .label = "Cosine with the gradient",
       .help = "The cosine between the paper's simplified update and the exact gradient.",
       .better = higher},
      {.key = "sharing",
       .label = "Sharing",
       .help = "1 if every unit gives the strongest answer equally often, and 1/M if one always does.",
       .better = higher},
      {.key = "centring",
       .label = "Centring",
       .help = "The share of a mask's squared weight that lies in the middle quarter of the square.",
       .better = higher},
      {.key = "symmetry",
       .label = "Symmetry",
       .help = "The cosine between a mask and itself turned by a right angle.",
       .better = higher},
      {.key = "bars",
       .label = "Bars found",
       .help = "The share of Földiák's bars that some mask matches with a cosine above 0.85.",
       .better = higher,
       .is_fraction = true},
      {.key = "largest_weight", .label = "Largest weight", .help = "The largest absolute weight in any mask."},
  };
}

Task<lab::Metrics> measure(const Learner& learner, const Learner* run_a) {
  const Matrix& masks = learner.net.masks;
  const int side = learner.sampler->side();
  const auto set = co_await evaluation_set(learner.sampler);
  const Pca pca = co_await exact_pca(learner.sampler, masks.rows());
  const Responses responses = co_await respond_to_all(learner, *set);

  co_yield pause_point;

  lab::Metrics values;
  for (const lab::Metric& metric : metrics()) values.emplace(metric.key, std::nullopt);
  values["error"] = responses.mean_error();
  if (pca.floor) values["error_ratio"] = responses.mean_error() / *pca.floor;
  values["orientation"] = co_await mean_shape(masks, side, orientation);
  values["localisation"] = co_await mean_shape(masks, side, localisation);
  if (learner.options.lateral != LateralMode::off) {
    values["inhibitory"] = mean_off_diagonal(learner.net.lateral, [](float weight) { return weight < 0 ? 1.0 : 0.0; });
  }
  co_yield pause_point;
  values["correlation"] =
      mean_off_diagonal(co_await correlations(responses.outputs), [](float r) -> double { return std::abs(r); });
  values["saturated"] = saturated_fraction(learner, responses.outputs);
  values["unsettled"] = static_cast<double>(responses.unsettled) / set->rows();
  co_yield pause_point;
  values["overlap"] = co_await overlap(masks, pca.components);
  values["order"] = co_await likeness(masks, pca.components);
  values["chance_orientation"] = co_await mean_shape(random_mixtures(pca.components), side, orientation);
  if (run_a != nullptr && run_a->sampler->side() == side)
    values["likeness"] = co_await likeness(masks, run_a->net.masks);
  co_yield pause_point;
  values["gradient_cosine"] = co_await gradient_cosine(learner);
  values["sharing"] = sharing(responses);
  values["centring"] = co_await mean_shape(masks, side, centring);
  values["symmetry"] = co_await mean_shape(masks, side, symmetry);
  if (&learner.sampler->input() == &bars_input) values["bars"] = bars_found(masks, side);
  values["largest_weight"] = figure::max_magnitude(masks.with_padding());

  // A run that diverged may respond with infinities.
  for (auto& [key, value] : values) {
    if (value && !std::isfinite(*value)) value.reset();
  }
  co_return values;
}

}  // namespace lateral::masks
