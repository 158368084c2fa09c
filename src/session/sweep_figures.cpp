#include "session/sweep_figures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "experiment/describe.hpp"
#include "figure/make.hpp"
#include "session/thumbnails.hpp"

namespace lateral::session {

using experiment::Summary;
using experiment::Sweep;
using experiment::Variation;
using figure::Figure;
using figure::Plot;

namespace {

/// One run's metric in each cell, over the seeds that have finished.
struct CellResults {
  int run = 0;
  std::string label;
  std::vector<std::optional<Summary>> cells;
};

std::vector<CellResults> cell_results_by_run(const SweepResults& results, const lab::Metric& metric) {
  const Sweep& sweep = results.sweep;
  const experiment::Experiment first = sweep.experiment(0);
  const std::vector<experiment::Plan> plans = experiment::make_plans(first);
  std::vector<CellResults> runs;
  for (std::size_t run = 0; run < plans.size(); ++run) {
    // The run's usual label is not used, because it may quote the value that is being swept.
    const int index = plans[run].index;
    CellResults& run_cells =
        runs.emplace_back(CellResults{index, plans.size() == 1 ? "" : text::format("Run {}", run_name(index))});
    for (int cell = 0; cell < sweep.cells(); ++cell) {
      std::vector<double> values;
      for (const auto& report : std::span(results.reports).subspan(cell * sweep.seeds(), sweep.seeds())) {
        if (report) values.push_back(experiment::value_for_ranking(report->run_results[run], metric));
      }
      run_cells.cells.push_back(values.empty() ? std::nullopt
                                               : std::optional(experiment::summarise(std::move(values))));
    }
  }
  return runs;
}

/// The values are placed at equal distances along the axis, so that options, doublings and ∞ can all be shown.
figure::Axis axis_of(const Variation& variation, float margin) {
  const Parameter& parameter = *variation.address.parameter;
  const auto count = static_cast<int>(variation.values.size());
  figure::Axis axis{
      .label = variation.address.key() == parameter.key ? experiment::full_name(parameter) : variation.address.key(),
      .from = -margin,
      .to = static_cast<float>(std::max(1, count - 1)) + margin};
  for (int i = 0; i < count; i += (count + 7) / 8) {
    axis.ticks.push_back({static_cast<float>(i), experiment::describe(parameter, variation.values[i])});
  }
  return axis;
}

figure::Label failure_mark(figure::Point at, int run) {
  return {.text = "×", .at = at, .colour = figure::run_colour(run), .size = 1.4F};
}

Plot curve_plot(const Sweep& sweep, const std::vector<CellResults>& runs, const lab::Metric& metric) {
  Plot plot{.x = axis_of(sweep.variations()[0], 0.3F), .y = {.label = std::string(metric.label)}};
  std::vector<figure::Label> failures;
  for (const CellResults& run_cells : runs) {
    figure::Band band{.colour = figure::run_colour(run_cells.run, 0.2F)};
    figure::Dots dots{.colour = figure::run_colour(run_cells.run), .radius = 4.5F};
    for (int cell = 0; cell < sweep.cells(); ++cell) {
      if (!run_cells.cells[cell]) continue;
      const Summary& summary = *run_cells.cells[cell];
      const auto x = static_cast<float>(cell);
      if (std::isinf(summary.median)) {
        failures.push_back(failure_mark(
            {x + 0.08F * static_cast<float>(run_cells.run), static_cast<float>(summary.median)}, run_cells.run));
        continue;
      }
      dots.points.push_back({x, static_cast<float>(summary.median)});
      dots.clicks.push_back(sweep.edit(cell));
      if (!std::isfinite(summary.upper_quartile - summary.lower_quartile)) continue;
      band.lower.push_back({x, static_cast<float>(summary.lower_quartile)});
      band.upper.push_back({x, static_cast<float>(summary.upper_quartile)});
    }
    plot.marks.insert(plot.marks.end(), {band, figure::Line{run_cells.label, dots.points, dots.colour}, dots});
  }
  figure::fit_y_axis(plot);
  for (figure::Label& failure : failures) {
    failure.at.y = std::lerp(plot.y.from, plot.y.to, failure.at.y > 0 ? 0.96F : 0.04F);
    plot.marks.emplace_back(failure);
  }
  return plot;
}

/// The first parameter runs up the rows, and the second along the columns.
figure::Grid medians(const Sweep& sweep, const CellResults& run_cells) {
  figure::Grid grid{static_cast<int>(sweep.variations()[0].values.size()),
                    static_cast<int>(sweep.variations()[1].values.size())};
  for (const std::optional<Summary>& cell : run_cells.cells) {
    const bool has_value = cell && std::isfinite(cell->median);
    grid.values.push_back(has_value ? static_cast<float>(cell->median) : std::numeric_limits<float>::quiet_NaN());
  }
  return grid;
}

/// The colour scale. A few extreme runs would flatten all the others, so the scale ends at most three interquartile
/// ranges above the upper quartile.
figure::Scale scale_of(const std::vector<CellResults>& runs, const lab::Metric& metric) {
  std::vector<double> values;
  for (const CellResults& run_cells : runs) {
    for (const std::optional<Summary>& cell : run_cells.cells) {
      if (cell && std::isfinite(cell->median)) values.push_back(cell->median);
    }
  }
  if (values.empty()) values = {0};
  const auto [low, largest] = std::ranges::minmax(values);
  const Summary middle = experiment::summarise(values);
  const double fence = middle.upper_quartile + 3 * (middle.upper_quartile - middle.lower_quartile);
  const bool is_cut = fence < largest && fence > middle.upper_quartile;
  const double high = is_cut ? fence : largest;
  return {.low = static_cast<float>(low),
          .high = static_cast<float>(high > low ? high : low + 1),
          .label = text::format("{}{}", metric.label, is_cut ? " (cut off)" : "")};
}

figure::Panel heat_map_panel(const Sweep& sweep, const CellResults& run_cells, const figure::Scale& /*scale*/) {
  figure::Picture picture{.grid = medians(sweep, run_cells)};
  const int columns = picture.grid.columns;
  picture.box = {{-0.5F, -0.5F}, {static_cast<float>(columns) - 0.5F, static_cast<float>(picture.grid.rows) - 0.5F}};
  for (int cell = 0; cell < sweep.cells(); ++cell) picture.clicks.push_back(sweep.edit(cell));
  Plot plot{.title = run_cells.label,
            .x = axis_of(sweep.variations()[1], 0.5F),
            .y = axis_of(sweep.variations()[0], 0.5F),
            .marks = {picture},
            .title_colour = figure::run_colour(run_cells.run)};
  for (int cell = 0; cell < sweep.cells(); ++cell) {
    const std::vector<int> position = sweep.position(cell);
    const figure::Point centre{static_cast<float>(position[1]), static_cast<float>(position[0])};
    if (run_cells.cells[cell] && std::isinf(run_cells.cells[cell]->median))
      plot.marks.emplace_back(failure_mark(centre, run_cells.run));
  }
  return plot;
}

figure::Panel surface_panel(const Sweep& sweep, const CellResults& run_cells, const figure::Scale& scale) {
  figure::Grid heights = medians(sweep, run_cells);
  for (float& height : heights.values) height = std::min(height, scale.high);
  return figure::Surface{
      .title = run_cells.label,
      .x = axis_of(sweep.variations()[1], 0),
      .y = axis_of(sweep.variations()[0], 0),
      .z = {.label = scale.label, .from = scale.low, .to = scale.high},
      .heights = heights,
      .box = {{0, 0}, {static_cast<float>(heights.columns - 1), static_cast<float>(heights.rows - 1)}},
      .title_colour = figure::run_colour(run_cells.run)};
}

Figure sweep_figure(const SweepResults& results, const lab::Metric& metric, decltype(heat_map_panel) make_panel) {
  const Sweep& sweep = results.sweep;
  const std::vector<CellResults> runs = cell_results_by_run(results, metric);
  Figure figure{
      .title = text::format("{} at the end of each run", metric.label),
      .caption = text::format("{}. A cross marks runs that diverged or have no value. Click a run to open it.",
                              sweep.seeds() == 1 ? "One seed" : text::format("Medians over {} seeds", sweep.seeds()))};
  if (sweep.variations().size() == 1) {
    figure.panels.emplace_back(curve_plot(sweep, runs, metric));
    return figure;
  }
  figure.scale = scale_of(runs, metric);
  for (const CellResults& run_cells : runs) figure.panels.push_back(make_panel(sweep, run_cells, *figure.scale));
  return figure;
}

/// Turns a run's thumbnail into one panel of the sweep, with a title, a click and a colour scale of its own.
figure::Panel as_cell(Figure picture, const std::string& title, const Edit& click) {
  const auto adapt = [&](Plot& plot) {
    plot.click = click;
    plot.drag.reset();
    plot.selected = false;
    for (figure::Mark& mark : plot.marks) {
      auto* const image = std::get_if<figure::Picture>(&mark);
      if (image == nullptr) continue;
      if (!image->scale) image->scale = picture.scale;
      if (image->scale) image->scale->label.clear();
      image->clicks.clear();
    }
  };
  figure::Panel panel = std::move(picture.panels.back());
  if (auto* const solid = std::get_if<figure::Surface>(&panel)) {
    panel = Plot{.x = solid->x,
                 .y = solid->y,
                 .marks = {figure::Picture{solid->heights, solid->box}},
                 .show_axes = false,
                 .aspect = 1};
  }
  if (auto* const plot = std::get_if<Plot>(&panel)) adapt(*plot);
  if (auto* const tiles = std::get_if<figure::Tiles>(&panel)) std::ranges::for_each(tiles->tiles, adapt);
  std::visit([&](auto& any) { any.title = title; }, panel);
  return panel;
}

}  // namespace

Task<Figure> sweep_chart(SweepResults results, const lab::Metric* metric) {
  co_return sweep_figure(results, *metric, heat_map_panel);
}

Task<Figure> sweep_surface(SweepResults results, const lab::Metric* metric) {
  co_return sweep_figure(results, *metric, surface_panel);
}

Task<Figure> sweep_pictures(Sweep sweep) {
  constexpr int max_cells = 64;
  if (sweep.cells() > max_cells)
    throw BadInput("Pictures are for sweeps of up to 64 cells; this one has {}.", sweep.cells());
  Figure figure{.title = "What each run learned",
                .caption = "Run a on one seed, each picture with its own colour scale. Click a run to open it.",
                .panels = std::vector<figure::Panel>(sweep.cells(), figure::Tiles{})};
  for (int cell = 0; cell < sweep.cells(); ++cell) {
    co_yield figure;
    const Edit edit = sweep.edit(cell);
    Figure picture = co_await thumbnail_of(sweep.experiment(cell * sweep.seeds()));
    figure.panels[cell] = as_cell(std::move(picture), text::replace_all(experiment::write_edit(edit), "&", ", "), edit);
  }
  co_return figure;
}

}  // namespace lateral::session
