#include "session/seed_figures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "experiment/describe.hpp"
#include "experiment/view.hpp"
#include "figure/make.hpp"

namespace lateral::session {

using experiment::Outcome;
using experiment::Summary;
using figure::Figure;
using figure::Plot;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// One run's outcomes on the seeds that have finished.
struct Column {
  experiment::Plan plan;
  std::string label;
  std::vector<const Outcome*> outcomes;
  std::vector<Edit> clicks;
};

std::vector<Column> columns_of(const Survey& survey) {
  const std::vector<experiment::Plan> plans = experiment::make_plans(survey.sweep.base());
  const std::vector<std::string> labels = experiment::run_labels(survey.sweep.base(), plans);
  std::vector<Column> columns;
  for (std::size_t run = 0; run < plans.size(); ++run) {
    Column& column = columns.emplace_back(Column{plans[run], labels[run]});
    for (int job = 0; job < survey.sweep.size(); ++job) {
      if (!survey.reports[job]) continue;
      column.outcomes.push_back(&survey.reports[job]->outcomes[run]);
      column.clicks.push_back(survey.sweep.seed_edit(job));
      column.clicks.back().emplace_back(experiment::view::seeds, 1.0);
    }
  }
  return columns;
}

/// A run that stopped earlier ranks worst from then on.
double error_at(const Outcome& outcome, Step step) {
  const lab::History& history = outcome.history;
  const auto place = std::ranges::lower_bound(history.steps, step);
  return place == history.steps.end() ? infinity : history.errors[place - history.steps.begin()];
}

Task<std::vector<figure::Mark>> band_of(const Column& column) {
  const auto reach = [](const Outcome* outcome) { return outcome->step; };
  const lab::History& longest = std::ranges::max(column.outcomes, {}, reach)->history;
  figure::Band band{.ink = figure::run_ink(column.plan.index, 0.2F)};
  figure::Line median{.name = column.label.empty() ? "Median" : column.label,
                      .ink = figure::run_ink(column.plan.index)};
  for (const Step step : longest.steps) {
    std::vector<double> errors;
    for (const Outcome* outcome : column.outcomes) errors.push_back(error_at(*outcome, step));
    const Summary summary = experiment::summarise(std::move(errors));
    const float x = static_cast<float>(step) / static_cast<float>(column.plan.run_length.steps_per_epoch);
    if (std::isfinite(summary.median)) median.points.push_back({x, static_cast<float>(summary.median)});
    if (std::isfinite(summary.upper_quartile)) {
      band.lower.push_back({x, static_cast<float>(summary.lower_quartile)});
      band.upper.push_back({x, static_cast<float>(summary.upper_quartile)});
    }
    if (column.outcomes.size() > 50) co_yield pause_point;
  }
  co_return std::vector<figure::Mark>{band, median};
}

/// Values to draw as one strip of dots.
struct Strip {
  std::string label;
  int run = 0;
  std::vector<double> values;
  std::vector<Edit> clicks;
};

/// Failed runs are hollow dots at the plot's edge, so that none is out of sight.
void draw_strip(Plot& plot, const Strip& strip, float x, float low, float high) {
  const float radius = strip.values.size() > 200 ? 2 : 3.5F;
  figure::Dots ended{.ink = figure::run_ink(strip.run, 0.7F), .radius = radius};
  figure::Dots failed{.ink = figure::run_ink(strip.run), .radius = radius, .hollow = true};
  for (std::size_t seed = 0; seed < strip.values.size(); ++seed) {
    const auto value = static_cast<float>(strip.values[seed]);
    // Steps of the golden ratio spread any number of dots evenly.
    const float offset = 0.5F * (std::fmod(static_cast<float>(seed) * 0.618034F, 1.0F) - 0.5F);
    figure::Dots& dots = std::isfinite(value) ? ended : failed;
    dots.points.push_back({x + offset, std::clamp(value, low, high)});
    dots.clicks.push_back(strip.clicks[seed]);
  }
  const float median = std::clamp(static_cast<float>(experiment::summarise(strip.values).median), low, high);
  plot.marks.insert(plot.marks.end(),
                    {ended, failed, figure::Line{.points = {{x - 0.35F, median}, {x + 0.35F, median}}}});
  plot.x.ticks.push_back({x, strip.label});
}

Plot strip_plot(const std::vector<Strip>& strips, std::string y_label, std::optional<float> baseline = {}) {
  const auto right = static_cast<float>(strips.size()) - 0.5F;
  Plot plot{.x = {.from = -0.5F, .to = right}, .y = {.label = std::move(y_label)}};
  figure::Dots all;
  for (const Strip& strip : strips) {
    for (const double value : strip.values) all.points.push_back({0, static_cast<float>(value)});
  }
  if (baseline) all.points.push_back({0, *baseline});
  plot.marks = {all};
  figure::fit_y_axis(plot);
  plot.marks.clear();

  const float low = plot.y.from;
  const float high = plot.y.to;
  plot.y.from -= 0.04F * (high - low);
  plot.y.to += 0.04F * (high - low);
  if (baseline) {
    plot.marks.emplace_back(figure::Line{.points = {{-0.5F, *baseline}, {right, *baseline}},
                                         .ink = {figure::Ink::Role::muted},
                                         .width = 1,
                                         .dashed = true});
  }
  for (const Strip& strip : strips) draw_strip(plot, strip, static_cast<float>(plot.x.ticks.size()), low, high);
  return plot;
}

std::string describe_strip(const Column& column, const Strip& strip, const lab::Metric& metric) {
  const auto diverged = std::ranges::count(column.outcomes, true, &Outcome::diverged);
  const auto missed = std::ranges::count_if(strip.values, [](double value) { return std::isinf(value); }) - diverged;
  std::string words = text::format("{}median {}", column.label.empty() ? "" : strip.label + ": ",
                                   experiment::describe_metric(metric, experiment::summarise(strip.values).median));
  if (missed > 0) words += text::format(", {} with no value", missed);
  return words + text::format(", {} diverged", diverged);
}

}  // namespace

Task<Figure> seed_bands(Survey survey, const lab::Metric* /*metric*/) {
  const std::vector<Column> columns = columns_of(survey);
  const std::size_t seeds = columns.front().outcomes.size();
  Plot plot{.x = {.label = columns.front().plan.run_length.steps_per_epoch > 1 ? "epoch" : "step", .whole = true},
            .y = {.label = std::string(survey.sweep.base().lab->error_label), .logarithmic = true}};
  for (const Column& column : columns) {
    const lab::RunLength extent = column.plan.run_length;
    plot.x.to = std::max(plot.x.to, static_cast<float>(extent.steps) / static_cast<float>(extent.steps_per_epoch));
    if (seeds == 0) continue;
    const std::vector<figure::Mark> marks = co_await band_of(column);
    plot.marks.insert(plot.marks.end(), marks.begin(), marks.end());
  }
  figure::fit_y_axis(plot);
  co_return Figure{.title = text::format("Learning over {} seeds", seeds),
                   .caption = "Lines are medians, and each band holds the middle half of the seeds.",
                   .panels = {plot}};
}

Task<Figure> seed_spread(Survey survey, const lab::Metric* metric) {
  const std::vector<Column> columns = columns_of(survey);
  Figure figure{.title = text::format("Final value on {} seeds", columns.front().outcomes.size())};
  if (columns.front().outcomes.empty()) co_return figure;

  std::vector<Strip> strips;
  std::vector<Strip> differences;
  std::vector<std::string> findings;
  for (const Column& column : columns) {
    const int run = column.plan.index;
    Strip strip{std::string(1, run_name(run)), run, {}, column.clicks};
    for (const Outcome* outcome : column.outcomes) strip.values.push_back(experiment::ranked(*outcome, *metric));
    findings.push_back(describe_strip(column, strip, *metric));
    strips.push_back(strip);
    if (run == 0) continue;
    strip.label += " − a";
    std::ranges::transform(strip.values, strips.front().values, strip.values.begin(), experiment::paired_difference);
    findings.push_back(
        text::format("{}: {}", strip.label, experiment::describe_median(experiment::summarise(strip.values))));
    differences.push_back(std::move(strip));
  }
  figure.panels.emplace_back(strip_plot(strips, std::string(metric->label)));
  if (!differences.empty()) figure.panels.emplace_back(strip_plot(differences, "Difference on the same seed", 0));
  figure.caption = text::format("Hollow dots rank worst ({}). Click a seed to open it.", text::join(findings, "; "));
  co_return figure;
}

}  // namespace lateral::session
