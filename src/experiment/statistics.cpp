#include "experiment/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "base/error.hpp"

namespace lateral::experiment {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double quantile(const std::vector<double>& sorted, double fraction) {
  const double position = fraction * static_cast<double>(sorted.size() - 1);
  const double below = sorted[static_cast<std::size_t>(std::floor(position))];
  const double above = sorted[static_cast<std::size_t>(std::ceil(position))];
  if (std::isinf(above)) return above;
  if (std::isinf(below)) return below;
  return below + (above - below) * (position - std::floor(position));
}

/// The largest k for which fewer than k of n values lie below the true median with a chance of at most 2.5%.
int interval_rank(int count) {
  double log_chance = -count * std::numbers::ln2;
  double tail = 0;
  for (int below = 0;; ++below) {
    tail += std::exp(log_chance);
    if (tail > 0.025) return below;
    log_chance += std::log(static_cast<double>(count - below) / (below + 1));
  }
}

/// A ratio just above 1 gets a fourth digit, because three digits would show 1.003 as 1.
std::string format_statistic(double value) {
  if (std::isfinite(value) && std::abs(value) >= 1e6) return text::format("{:.1e}", value);
  return value > 1 && value < 1.1 ? text::format("{:.3f}", value) : text::readable(value);
}

}  // namespace

Summary summarise(std::vector<double> values) {
  std::ranges::sort(values);
  const int count = static_cast<int>(values.size());
  const int rank = interval_rank(count);
  return {.count = count,
          .median = quantile(values, 0.5),
          .lower_quartile = quantile(values, 0.25),
          .upper_quartile = quantile(values, 0.75),
          .low = rank == 0 ? -infinity : values[rank - 1],
          .high = rank == 0 ? infinity : values[count - rank]};
}

double value_for_ranking(const RunResult& outcome, const lab::Metric& metric) {
  const double worst = metric.better == lab::Metric::Better::lower ? infinity : -infinity;
  const auto found = outcome.metrics.find(metric.key);
  return outcome.diverged || found == outcome.metrics.end() ? worst : found->second.value_or(worst);
}

Column read_column(std::string_view name) {
  return name.find('.') == 1 ? Column{name[0] - 'a', name.substr(2)} : Column{0, name};
}

double value_for_ranking(const lab::Lab& lab, std::span<const RunResult> run_results, std::string_view column) {
  const auto [run, key] = read_column(column);
  const auto metric = std::ranges::find(lab.metrics, key, &lab::Metric::key);
  const auto outcome = std::ranges::find(run_results, run, &RunResult::index);
  if (metric == lab.metrics.end() || outcome == run_results.end()) throw BadInput("These runs have no {}.", column);
  return value_for_ranking(*outcome, *metric);
}

double paired_difference(double value, double control) {
  return value == control ? 0 : value - control;
}

double paired_ratio(double value, double control) {
  if (value == control) return 1;
  // Where higher is better, a failed run is −∞. In a ratio it counts as 0.
  const double ratio = std::max(value, 0.0) / std::max(control, 0.0);
  return std::isnan(ratio) ? 1 : ratio;
}

std::string describe_median(const Summary& summary) {
  return text::format("{} (95% interval {} to {})", format_statistic(summary.median), format_statistic(summary.low),
                      format_statistic(summary.high));
}

std::string describe_metric(const lab::Metric& metric, std::optional<double> value) {
  if (!value || std::isinf(*value)) return "none";
  if (metric.is_fraction) return text::readable(std::round(*value * 1000) / 10) + "%";
  return format_statistic(*value);
}

}  // namespace lateral::experiment
