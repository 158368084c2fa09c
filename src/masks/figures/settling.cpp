#include <algorithm>
#include <cmath>

#include "masks/figures/parts.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int most_points = 200;

Line trace(const Probing& probing, int unit, int steps, Line line) {
  // An odd stride keeps an oscillation between two states in sight.
  const int stride = steps / most_points / 2 * 2 + 1;
  for (int step = 0; step <= steps; step += stride) {
    line.points.push_back({static_cast<float>(step), drawable(probing.states[step][unit])});
  }
  if (probing.states.size() == 1) line.points.push_back({1, line.points.front().y});
  return line;
}

Plot traces(const Scene& scene, const Scene::Run& run) {
  const Probing probing = probe_run(scene, run);
  const int steps = static_cast<int>(probing.states.size()) - 1;
  const int units = probing.pass.state.size();
  const int chosen = chosen_unit(scene, run);
  const std::string outcome = steps == 0
                                  ? "At rest from the start"
                                  : text::format("{} by step {}", probing.settled ? "At rest" : "Not at rest", steps);
  Plot plot{.title = titled(run, outcome),
            .x = {.label = "Euler step", .to = std::max(1.0F, static_cast<float>(steps)), .whole = true},
            .y = {.label = "state u"},
            .title_ink = run.title_ink()};
  // The axis holds the whole of the settling, so that it keeps still while that is played.
  for (int unit = 0; unit < units; ++unit) plot.marks.emplace_back(trace(probing, unit, steps, {}));
  fit_y_axis(plot);
  plot.marks.clear();

  for (int unit = 0; unit < units; ++unit) {
    if (unit != chosen)
      plot.marks.emplace_back(
          trace(probing, unit, probing.played, {.ink = {.role = Ink::Role::muted, .opacity = 0.6F}, .width = 1}));
  }
  plot.marks.emplace_back(
      trace(probing, chosen, probing.played,
            {.name = text::format("Unit {}", chosen + 1), .ink = {.role = Ink::Role::accent}, .width = 2.5F}));
  if (probing.played < steps) {
    Dots heads{.ink = {.role = Ink::Role::muted}, .radius = 2};
    for (const float state : probing.pass.state)
      heads.points.push_back({static_cast<float>(probing.played), drawable(state)});
    plot.marks.emplace_back(std::move(heads));
  }
  return plot;
}

Task<Figure> make_settling_figure(Scene scene) {
  Figure figure{.title = "Settling",
                .caption =
                    "Each line is one unit's state as the network answers the probe (eq. 1). Flat lines mean that the "
                    "lateral weights change little."};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(traces(scene, run));
  share_y_axes(scene.comparable(figure));
  co_return figure;
}

bool has_settling(const Settings& settings) {
  return settings.applies(parameter::lateral);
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
