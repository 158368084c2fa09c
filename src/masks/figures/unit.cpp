#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/time_slice.hpp"
#include "masks/analysis/shape.hpp"
#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int tuning_angles = 24;

Plot spectrum_plot(ConstRow mask, int side) {
  Plot plot = picture_plot(grid_of(power_spectrum(mask, side)), "Spectrum");
  auto& picture = std::get<Picture>(plot.marks.front());
  const float peak = max_magnitude(picture.grid.values);
  for (float& power : picture.grid.values) power = peak > 0 ? std::sqrt(power / peak) : 0;
  picture.scale = Scale{.label = "amplitude"};
  return plot;
}

/// Returns inputs, one in each row, in which a line at this angle moves across the square in half-pixel steps.
Matrix swept_line(const Sampler& sampler, float angle) {
  const int side = sampler.side();
  const float middle = static_cast<float>(side - 1) / 2;
  Matrix lines(2 * side - 1, sampler.pixels());
  Vector line(sampler.pixels());
  for (int item = 0; item < lines.rows(); ++item) {
    const float offset = static_cast<float>(item) / 2 - middle;
    paint_line(sampler.brush(), {middle + offset * std::sin(angle), middle + offset * std::cos(angle)}, angle, line);
    sampler.preprocess_probe(line);
    std::ranges::copy(line, lines.row(item).begin());
  }
  return lines;
}

/// Returns the unit's strongest response to a moving line, at each angle of the line.
Task<Line> tuning_curve(const Scene::Run& run, int unit) {
  const Learner& learner = learner_of(run);
  Line curve{.name = run.label, .colour = run_colour(run.index)};
  TimeSlice slice;
  for (int index = 0; index < tuning_angles; ++index) {
    const float fraction = static_cast<float>(index) / tuning_angles;
    const Responses responses =
        co_await respond_to_all(learner, swept_line(*learner.sampler, fraction * std::numbers::pi_v<float>));
    float strongest = 0;
    for (int item = 0; item < responses.outputs.rows(); ++item)
      strongest = std::max(strongest, std::abs(responses.outputs[item, unit]));
    curve.points.push_back({180 * fraction, drawable(strongest)});
    if (slice.over()) co_yield pause_point;
  }
  curve.points.push_back({180, curve.points.front().y});
  co_return curve;
}

Task<Figure> make_unit_figure(Scene scene) {
  Figure figure{.title = text::format("Unit {}", selected_unit(scene, scene.runs.front()) + 1),
                .caption =
                    "The chosen unit's mask and its spectrum, its strongest answer to a line at each angle, and the "
                    "weights that reach it from other units."};
  Plot tuning_plot{.title = "Tuning",
                   .x = {.label = "angle of the line",
                         .to = 180,
                         .ticks = {{0, "0°"}, {45, "45°"}, {90, "90°"}, {135, "135°"}, {180, "180°"}}},
                   .y = {.label = "largest |y|"}};
  Plot weights = stem_plot(scene, "Lateral weights", "from unit", "weight");
  for (const Scene::Run& run : scene.runs) {
    const Network& net = learner_of(run).net;
    const int side = learner_of(run).sampler->side();
    const int unit = selected_unit(scene, run);
    Tiles tiles = empty_tiles(run);
    tiles.tiles = {picture_plot(square_grid(net.masks.row(unit), side), "Mask"),
                   spectrum_plot(net.masks.row(unit), side)};
    figure.panels.emplace_back(std::move(tiles));
    tuning_plot.marks.emplace_back(co_await tuning_curve(run, unit));
    add_stems(weights, transposed(net.lateral).row(unit), "", run_colour(run.index), stem_shift(scene, run));
  }
  fit_y_axis(tuning_plot);
  tuning_plot.y.from = 0;
  fit_y_axis(weights);
  figure.panels.emplace_back(std::move(tuning_plot));
  figure.panels.emplace_back(std::move(weights));
  co_return with_signed_scale(scene, std::move(figure), "weight");
}

}  // namespace

lab::FigureKind unit() {
  return {.key = "unit", .title = "One unit", .make = make_unit_figure, .controls = {&parameter::unit}, .width = 1.5F};
}

}  // namespace lateral::masks::figures
