#include <algorithm>
#include <cmath>

#include "masks/figures/parts.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr std::size_t most_points = 200;

Plot traces(const Scene& scene, const Scene::Run& run) {
  std::vector<Vector> states;
  const bool settled = probe_pass(scene, run, &states).settled;
  const std::size_t steps = std::max<std::size_t>(states.size(), 1) - 1;
  const std::string outcome = steps == 0
                                  ? "At rest from the start"
                                  : text::format("{} after {} steps", settled ? "At rest" : "Not at rest", steps);
  Plot plot{.title = titled(run, outcome),
            .x = {.label = "Euler step", .to = std::max(1.0F, static_cast<float>(steps)), .whole = true},
            .y = {.label = "state u"},
            .title_ink = title_ink(run)};
  if (states.empty()) states.push_back(probe_pass(scene, run).state);
  if (steps == 0) states.push_back(states.front());

  const auto add_trace = [&](int unit, Line line) {
    const std::size_t last = states.size() - 1;
    // An odd stride keeps an oscillation between two states in sight.
    const std::size_t stride = (last / most_points) | 1U;
    for (std::size_t step = 0; step <= last; step += stride)
      line.points.push_back({static_cast<float>(step), drawable(states[step][unit])});
    plot.marks.emplace_back(std::move(line));
  };
  const int chosen = chosen_unit(scene, run);
  for (int unit = 0; unit < states.front().size(); ++unit) {
    if (unit != chosen) add_trace(unit, {.ink = {.role = Ink::Role::muted, .opacity = 0.6F}, .width = 1});
  }
  add_trace(chosen, {.name = text::format("Unit {}", chosen + 1), .ink = {.role = Ink::Role::accent}, .width = 2.5F});
  fit_y_axis(plot);
  return plot;
}

Task<Figure> make(Scene scene) {
  Figure figure{.title = "Settling",
                .caption =
                    "Each line is one unit's state as the network answers the probe (eq. 1). Flat lines mean that the "
                    "lateral weights change little."};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(traces(scene, run));
  share_y_axis(figure);
  co_return figure;
}

bool applies(const lab::Settings& settings) {
  return settings.applies(key::lateral);
}

}  // namespace

lab::FigureKind settling() {
  return {.key = "settling",
          .title = "Settling",
          .make = make,
          .applies = applies,
          .controls = {&key::probe, &key::probe_angle}};
}

}  // namespace lateral::masks::figures
