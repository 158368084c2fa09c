#include <algorithm>
#include <cmath>

#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int max_trace_points = 200;

/// Returns `line` with one unit's states over the first `steps` steps of settling.
Line state_trace(const ProbeResponse& response, int unit, int steps, Line line) {
  // The stride is odd, so that an oscillation between two states stays visible.
  const int stride = steps / max_trace_points / 2 * 2 + 1;
  for (int step = 0; step <= steps; step += stride) {
    line.points.push_back({static_cast<float>(step), drawable(response.states[step][unit])});
  }
  if (response.states.size() == 1) line.points.push_back({1, line.points.front().y});
  return line;
}

Plot settling_plot(const Scene& scene, const Scene::Run& run) {
  const ProbeResponse response = respond_to_probe(scene, run);
  const int steps = static_cast<int>(response.states.size()) - 1;
  const int units = response.pass.state.size();
  const int selected = selected_unit(scene, run);
  const std::string outcome = steps == 0
                                  ? "At rest from the start"
                                  : text::format("{} by step {}", response.settled ? "At rest" : "Not at rest", steps);
  Plot plot{.title = panel_title(run, outcome),
            .x = {.label = "Euler step", .to = std::max(1.0F, static_cast<float>(steps)), .integer_ticks = true},
            .y = {.label = "state u"},
            .title_colour = run.title_colour()};
  // The axis is fitted to the whole of the settling, so that it does not move while the user plays the steps.
  for (int unit = 0; unit < units; ++unit) plot.marks.emplace_back(state_trace(response, unit, steps, {}));
  fit_y_axis(plot);
  plot.marks.clear();

  for (int unit = 0; unit < units; ++unit) {
    if (unit != selected)
      plot.marks.emplace_back(state_trace(response, unit, response.played,
                                          {.colour = {.role = ThemeColour::Role::muted, .opacity = 0.6F}, .width = 1}));
  }
  plot.marks.emplace_back(state_trace(
      response, selected, response.played,
      {.name = text::format("Unit {}", selected + 1), .colour = {.role = ThemeColour::Role::accent}, .width = 2.5F}));
  if (response.played < steps) {
    Dots heads{.colour = {.role = ThemeColour::Role::muted}, .radius = 2};
    for (const float state : response.pass.state)
      heads.points.push_back({static_cast<float>(response.played), drawable(state)});
    plot.marks.emplace_back(std::move(heads));
  }
  return plot;
}

Task<Figure> make_settling_figure(Scene scene) {
  Figure figure{.title = "Settling",
                .caption =
                    "Each line is one unit's state as the network answers the probe (eq. 1). Flat lines mean that the "
                    "lateral weights change little."};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(settling_plot(scene, run));
  share_y_axes(scene.panels_for_shared_scale(figure));
  co_return figure;
}

bool has_settling(const Settings& settings) {
  return settings.choice(parameter::rule)->has_lateral_weights;
}

}  // namespace

lab::FigureKind settling() {
  return {.key = "settling",
          .title = "Settling",
          .make = make_settling_figure,
          .applies = has_settling,
          .controls = {&parameter::probe, &parameter::probe_angle, &parameter::played}};
}

}  // namespace lateral::masks::figures
