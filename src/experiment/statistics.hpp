#pragma once

#include "experiment/report.hpp"

namespace lateral::experiment {

/// Statistics of a metric over seeds. They use only ranks, so a failed run, whose value is infinite, counts like any
/// other.
struct Summary {
  int count = 0;
  double median = 0;
  double lower_quartile = 0;
  double upper_quartile = 0;
  /// A distribution-free 95% interval for the median. With fewer than six values it is from −∞ to ∞.
  double low = 0;
  double high = 0;
};

/// `values` must not be empty.
Summary summarise(std::vector<double> values);

/// A run's value of a metric. If the run diverged or has no value, this is the infinity that ranks worst.
double value_for_ranking(const RunResult& outcome, const lab::Metric& metric);

/// One run's metric, as named by a column of a sweep's CSV, such as `b.rmse`.
struct Column {
  int run = 0;
  std::string_view metric;
};

Column read_column(std::string_view name);

/// The value for ranking of the run and metric that `column` names. `run_results` holds all the runs of one seed.
/// Throws BadInput if these runs have no such column.
double value_for_ranking(const lab::Lab& lab, std::span<const RunResult> run_results, std::string_view column);

/// These compare two runs on the same seed. If both runs failed, they tie.
double paired_difference(double value, double control);
double paired_ratio(double value, double control);

/// "0.31 (95% interval 0.27 to 0.4)".
std::string describe_median(const Summary& summary);

/// A metric's value for people: "93%", "0.011".
std::string describe_metric(const lab::Metric& metric, std::optional<double> value);

}  // namespace lateral::experiment
