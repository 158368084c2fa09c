#include <algorithm>
#include <cmath>
#include <numbers>

#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int max_units_in_ring = 24;
constexpr float half_width = 2.05F;
constexpr float half_height = 1.4F;

/// The consecutive units that the diagram shows, spaced around a circle of radius 1. They include the selected unit.
struct UnitRing {
  int first = 0;
  int count = 0;

  [[nodiscard]] Point position(int index, float radius = 1) const {
    if (count == 1) return {0, 1 - radius};
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / static_cast<float>(count);
    return {radius * std::sin(angle), -radius * std::cos(angle)};
  }

  /// Half the side of a mask's picture. It is small enough that neighbouring pictures never touch.
  [[nodiscard]] float half_side() const { return std::min(0.22F, 2.1F / static_cast<float>(count)); }
};

Box square_around(Point centre, float half_side) {
  return {.from = {centre.x - half_side, centre.y - half_side}, .to = {centre.x + half_side, centre.y + half_side}};
}

float strongest_link(const Scene& scene) {
  float strongest = 0;
  for (const Scene::Run& run : scene.runs) {
    strongest = std::max(strongest, max_magnitude(learner_of(run).net.lateral.with_padding()));
  }
  return strongest;
}

void add_links(Plot& plot, const Network& net, UnitRing ring, int selected, float strongest) {
  // The more links there are, the fainter are the links that do not touch the selected unit.
  const float max_opacity = std::min(0.7F, 50 / static_cast<float>(ring.count * ring.count));
  for (int to = 0; to < ring.count; ++to) {
    for (int from = 0; from < ring.count; ++from) {
      const float weight = net.lateral[ring.first + from, ring.first + to];
      if (from == to || weight == 0) continue;
      const float strength = std::sqrt(std::abs(weight) / strongest);
      const bool touches_selected = ring.first + to == selected || ring.first + from == selected;
      const Point end = ring.position(to);
      const Point start = ring.position(from);
      plot.marks.emplace_back(
          Line{.points = {{(start.x + end.x) / 2, (start.y + end.y) / 2}, end},
               .colour = {.role = weight > 0 ? ThemeColour::Role::positive : ThemeColour::Role::negative,
                          .opacity = touches_selected ? 0.9F : strength * max_opacity},
               .width = 0.5F + 2 * strength});
    }
  }
}

void add_units(Plot& plot, const Learner& learner, UnitRing ring, int selected) {
  for (int index = 0; index < ring.count; ++index) {
    const int unit = ring.first + index;
    plot.marks.emplace_back(Picture{.grid = square_grid(learner.net.masks.row(unit), learner.sampler->side()),
                                    .box = square_around(ring.position(index), ring.half_side()),
                                    .framed = true,
                                    .clicks = {select_unit(unit)}});
    plot.marks.emplace_back(
        Label{.text = std::to_string(unit + 1),
              .at = ring.position(index, 1.08F + 1.3F * ring.half_side()),
              .colour = {.role = unit == selected ? ThemeColour::Role::accent : ThemeColour::Role::muted},
              .size = unit == selected ? 1.1F : 0.85F});
  }
}

/// Adds the input on the left and its reconstruction on the right, with arrows to and from the ring.
void add_input_and_reconstruction(Plot& plot, const Pass& pass, int side) {
  const Scale brightness = signed_scale(drawable(max_magnitude(pass.input)), "");
  const auto add_picture = [&](float sign, ConstRow pixels, const char* name, const char* weights_label) {
    const float middle = sign * 1.8F;
    const float arrow = sign * 1.44F;
    plot.marks.emplace_back(Picture{.grid = square_grid(pixels, side),
                                    .box = square_around({middle, 0}, 0.22F),
                                    .scale = brightness,
                                    .framed = true});
    plot.marks.emplace_back(Label{.text = name, .at = {middle, 0.36F}});
    plot.marks.emplace_back(Line{.points = {{arrow - 0.1F, 0}, {arrow + 0.1F, 0}}, .width = 1.5F, .arrow = true});
    plot.marks.emplace_back(Label{.text = weights_label, .at = {arrow, -0.14F}});
  };
  add_picture(-1, pass.input, "input", "Wᵀ");
  add_picture(1, reconstruction(pass), "rebuilt", "W");
}

Plot diagram(const Scene& scene, const Scene::Run& run, float strongest) {
  const Learner& learner = learner_of(run);
  const int units = learner.net.units();
  const int selected = selected_unit(scene, run);
  const int count = std::min(units, max_units_in_ring);
  const UnitRing ring{.first = std::min(selected / count * count, units - count), .count = count};
  Plot plot{.title = panel_title(run, count < units ? text::format("{} of {} units", count, units) : ""),
            .x = {.from = -half_width, .to = half_width},
            .y = {.from = half_height, .to = -half_height},
            .show_axes = false,
            .aspect = half_width / half_height,
            .title_colour = run.title_colour()};
  add_links(plot, learner.net, ring, selected, strongest);
  add_units(plot, learner, ring, selected);
  add_input_and_reconstruction(plot, model_of(run).next_pass(), learner.sampler->side());
  return plot;
}

Task<Figure> make_network_figure(Scene scene) {
  const float strongest = strongest_link(scene);
  Figure figure{.title = "Network", .caption = "The paper's Fig. 1, with each unit's mask."};
  if (strongest > 0) {
    figure.caption +=
        text::format(" The half of a link nearest a unit is the weight to it, coloured by sign; the strongest is ±{}.",
                     text::readable(strongest));
  }
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(diagram(scene, run, strongest));
  co_return with_signed_scale(scene, std::move(figure), "mask weight");
}

}  // namespace

lab::FigureKind network() {
  return {.key = "network", .title = "Network", .make = make_network_figure, .width = 1.5F};
}

}  // namespace lateral::masks::figures
