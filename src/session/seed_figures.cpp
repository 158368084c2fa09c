#include "session/seed_figures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "experiment/describe.hpp"
#include "experiment/view.hpp"
#include "figure/make.hpp"

namespace lateral::session {

using experiment::RunResult;
using experiment::Summary;
using figure::Figure;
using figure::Plot;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// One run's outcomes on the seeds that have finished.
struct SeedResults {
  experiment::Plan plan;
  std::string label;
  std::vector<const RunResult*> run_results;
  std::vector<Edit> clicks;
};

std::vector<SeedResults> seed_results_by_run(const SweepResults& results) {
  const std::vector<experiment::Plan> plans = experiment::make_plans(results.sweep.base());
  const std::vector<std::string> labels = experiment::run_labels(results.sweep.base(), plans);
  std::vector<SeedResults> runs;
  for (std::size_t run = 0; run < plans.size(); ++run) {
    SeedResults& results_of_run = runs.emplace_back(SeedResults{plans[run], labels[run]});
    for (int job = 0; job < results.sweep.size(); ++job) {
      if (!results.reports[job]) continue;
      results_of_run.run_results.push_back(&results.reports[job]->run_results[run]);
      results_of_run.clicks.push_back(results.sweep.seed_edit(job));
      results_of_run.clicks.back().emplace_back(experiment::view::seeds, 1.0);
    }
  }
  return runs;
}

/// The error at a step. It is infinite if the run diverged before that step, so that the run ranks worst.
double error_at(const RunResult& outcome, Step step) {
  const lab::History& history = outcome.history;
  const auto position = std::ranges::lower_bound(history.steps, step);
  return position == history.steps.end() ? infinity : history.errors[position - history.steps.begin()];
}

/// The median error curve, and the band between the quartiles.
Task<std::vector<figure::Mark>> band_of(const SeedResults& results_of_run) {
  const auto step_reached = [](const RunResult* outcome) { return outcome->step; };
  const lab::History& longest = std::ranges::max(results_of_run.run_results, {}, step_reached)->history;
  figure::Band band{.colour = figure::run_colour(results_of_run.plan.index, 0.2F)};
  figure::Line median{.name = results_of_run.label.empty() ? "Median" : results_of_run.label,
                      .colour = figure::run_colour(results_of_run.plan.index)};
  for (const Step step : longest.steps) {
    std::vector<double> errors;
    for (const RunResult* outcome : results_of_run.run_results) errors.push_back(error_at(*outcome, step));
    const Summary summary = experiment::summarise(std::move(errors));
    const float x = static_cast<float>(step) / static_cast<float>(results_of_run.plan.run_length.steps_per_epoch);
    if (std::isfinite(summary.median)) median.points.push_back({x, static_cast<float>(summary.median)});
    if (std::isfinite(summary.upper_quartile)) {
      band.lower.push_back({x, static_cast<float>(summary.lower_quartile)});
      band.upper.push_back({x, static_cast<float>(summary.upper_quartile)});
    }
    if (results_of_run.run_results.size() > 50) co_yield pause_point;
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
  figure::Dots succeeded{.colour = figure::run_colour(strip.run, 0.7F), .radius = radius};
  figure::Dots failed{.colour = figure::run_colour(strip.run), .radius = radius, .hollow = true};
  for (std::size_t seed = 0; seed < strip.values.size(); ++seed) {
    const auto value = static_cast<float>(strip.values[seed]);
    // Adding the golden ratio each time spreads any number of dots evenly across the strip.
    const float offset = 0.5F * (std::fmod(static_cast<float>(seed) * 0.618034F, 1.0F) - 0.5F);
    figure::Dots& dots = std::isfinite(value) ? succeeded : failed;
    dots.points.push_back({x + offset, std::clamp(value, low, high)});
    dots.clicks.push_back(strip.clicks[seed]);
  }
  const float median = std::clamp(static_cast<float>(experiment::summarise(strip.values).median), low, high);
  plot.marks.insert(plot.marks.end(),
                    {succeeded, failed, figure::Line{.points = {{x - 0.35F, median}, {x + 0.35F, median}}}});
  plot.x.ticks.push_back({x, strip.label});
}

Plot strip_plot(const std::vector<Strip>& strips, std::string y_label, std::optional<float> baseline = {}) {
  const auto right = static_cast<float>(strips.size()) - 0.5F;
  Plot plot{.x = {.from = -0.5F, .to = right}, .y = {.label = std::move(y_label)}};
  // The axis is fitted to a temporary mark that holds every value.
  figure::Dots all_values;
  for (const Strip& strip : strips) {
    for (const double value : strip.values) all_values.points.push_back({0, static_cast<float>(value)});
  }
  if (baseline) all_values.points.push_back({0, *baseline});
  plot.marks = {all_values};
  figure::fit_y_axis(plot);
  plot.marks.clear();

  const float low = plot.y.from;
  const float high = plot.y.to;
  plot.y.from -= 0.04F * (high - low);
  plot.y.to += 0.04F * (high - low);
  if (baseline) {
    plot.marks.emplace_back(figure::Line{.points = {{-0.5F, *baseline}, {right, *baseline}},
                                         .colour = {figure::ThemeColour::Role::muted},
                                         .width = 1,
                                         .dashed = true});
  }
  for (const Strip& strip : strips) draw_strip(plot, strip, static_cast<float>(plot.x.ticks.size()), low, high);
  return plot;
}

std::string describe_strip(const SeedResults& results_of_run, const Strip& strip, const lab::Metric& metric) {
  const auto diverged = std::ranges::count(results_of_run.run_results, true, &RunResult::diverged);
  const auto without_value =
      std::ranges::count_if(strip.values, [](double value) { return std::isinf(value); }) - diverged;
  std::string words = text::format("{}median {}", results_of_run.label.empty() ? "" : strip.label + ": ",
                                   experiment::describe_metric(metric, experiment::summarise(strip.values).median));
  if (without_value > 0) words += text::format(", {} with no value", without_value);
  return words + text::format(", {} diverged", diverged);
}

}  // namespace

Task<Figure> seed_bands(SweepResults results, const lab::Metric* /*metric*/) {
  const std::vector<SeedResults> runs = seed_results_by_run(results);
  const std::size_t seeds = runs.front().run_results.size();
  Plot plot{.x = {.label = runs.front().plan.run_length.steps_per_epoch > 1 ? "epoch" : "step", .integer_ticks = true},
            .y = {.label = std::string(results.sweep.base().lab->error_label), .logarithmic = true}};
  for (const SeedResults& results_of_run : runs) {
    const lab::RunLength length = results_of_run.plan.run_length;
    plot.x.to = std::max(plot.x.to, static_cast<float>(length.steps) / static_cast<float>(length.steps_per_epoch));
    if (seeds == 0) continue;
    const std::vector<figure::Mark> marks = co_await band_of(results_of_run);
    plot.marks.insert(plot.marks.end(), marks.begin(), marks.end());
  }
  figure::fit_y_axis(plot);
  co_return Figure{.title = text::format("Learning over {} seeds", seeds),
                   .caption = "Lines are medians, and each band holds the middle half of the seeds.",
                   .panels = {plot}};
}

Task<Figure> seed_spread(SweepResults results, const lab::Metric* metric) {
  const std::vector<SeedResults> runs = seed_results_by_run(results);
  Figure figure{.title = text::format("Final value on {} seeds", runs.front().run_results.size())};
  if (runs.front().run_results.empty()) co_return figure;

  std::vector<Strip> strips;
  std::vector<Strip> differences;
  std::vector<std::string> summaries;
  for (const SeedResults& results_of_run : runs) {
    const int run = results_of_run.plan.index;
    Strip strip{std::string(1, run_name(run)), run, {}, results_of_run.clicks};
    for (const RunResult* outcome : results_of_run.run_results)
      strip.values.push_back(experiment::value_for_ranking(*outcome, *metric));
    summaries.push_back(describe_strip(results_of_run, strip, *metric));
    strips.push_back(strip);
    if (run == 0) continue;
    strip.label += " − a";
    std::ranges::transform(strip.values, strips.front().values, strip.values.begin(), experiment::paired_difference);
    summaries.push_back(
        text::format("{}: {}", strip.label, experiment::describe_median(experiment::summarise(strip.values))));
    differences.push_back(std::move(strip));
  }
  figure.panels.emplace_back(strip_plot(strips, std::string(metric->label)));
  if (!differences.empty()) figure.panels.emplace_back(strip_plot(differences, "Difference on the same seed", 0));
  figure.caption = text::format("Hollow dots rank worst ({}). Click a seed to open it.", text::join(summaries, "; "));
  co_return figure;
}

}  // namespace lateral::session
