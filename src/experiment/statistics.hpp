#pragma once

#include "experiment/report.hpp"

namespace lateral::experiment {

/// Values over seeds. Only ranks are used, so an infinite value, which stands for a failed run, counts like any other.
struct Summary {
  int count = 0;
  double median = 0;
  double lower_quartile = 0;
  double upper_quartile = 0;
  /// A 95% interval for the median that assumes no distribution. Fewer than six values give an endless one.
  double low = 0;
  double high = 0;
};

/// `values` must not be empty.
Summary summarise(std::vector<double> values);

/// A run's metric for ranking. A run that diverged or has no value ranks worst: it is infinite.
double ranked(const Outcome& outcome, const lab::Metric& metric);

/// A sweep's column, such as `b.rmse`.
struct Column {
  int run = 0;
  std::string_view metric;
};

Column read_column(std::string_view name);

/// A column's value on one seed, for ranking. Throws BadInput if these runs have no such column.
double ranked(const lab::Lab& lab, std::span<const Outcome> outcomes, std::string_view column);

/// For one seed's pair of runs. Two failures are a tie.
double paired_difference(double value, double control);
double paired_ratio(double value, double control);

/// "0.31 (95% interval 0.27 to 0.4)".
std::string describe_median(const Summary& summary);

/// A metric's value for people: "93%", "0.011".
std::string describe_metric(const lab::Metric& metric, std::optional<double> value);

}  // namespace lateral::experiment
