#include <algorithm>
#include <cmath>
#include <numbers>

#include "masks/figures/parts.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int most_shown = 24;
constexpr float half_width = 2.05F;
constexpr float half_height = 1.4F;

/// Some of a run's units, on a circle of radius 1. They include the chosen one.
struct Ring {
  int first = 0;
  int count = 0;

  [[nodiscard]] Point place(int index, float radius = 1) const {
    if (count == 1) return {0, 1 - radius};
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / static_cast<float>(count);
    return {radius * std::sin(angle), -radius * std::cos(angle)};
  }

  /// Half a mask's side, such that neighbours never touch.
  [[nodiscard]] float reach() const { return std::min(0.22F, 2.1F / static_cast<float>(count)); }
};

Box square_round(Point centre, float reach) {
  return {.from = {centre.x - reach, centre.y - reach}, .to = {centre.x + reach, centre.y + reach}};
}

float strongest_link(const Scene& scene) {
  float strongest = 0;
  for (const Scene::Run& run : scene.runs) {
    strongest = std::max(strongest, largest_size(learner_of(run).net.lateral.with_padding()));
  }
  return strongest;
}

void add_links(Plot& plot, const Network& net, Ring ring, int chosen, float strongest) {
  // The more links there are, the fainter those that do not touch the chosen unit.
  const float faintness = std::min(0.7F, 50 / static_cast<float>(ring.count * ring.count));
  for (int to = 0; to < ring.count; ++to) {
    for (int from = 0; from < ring.count; ++from) {
      const float weight = net.lateral(ring.first + from, ring.first + to);
      if (from == to || weight == 0) continue;
      const float strength = std::sqrt(std::abs(weight) / strongest);
      const bool stressed = ring.first + to == chosen || ring.first + from == chosen;
      const Point end = ring.place(to);
      const Point start = ring.place(from);
      plot.marks.emplace_back(Line{.points = {{(start.x + end.x) / 2, (start.y + end.y) / 2}, end},
                                   .ink = {.role = weight > 0 ? Ink::Role::positive : Ink::Role::negative,
                                           .opacity = stressed ? 0.9F : strength * faintness},
                                   .width = 0.5F + 2 * strength});
    }
  }
}

void add_units(Plot& plot, const Learner& learner, Ring ring, int chosen) {
  for (int index = 0; index < ring.count; ++index) {
    const int unit = ring.first + index;
    plot.marks.emplace_back(Picture{.grid = square_of(learner.net.masks.row(unit), learner.source->side()),
                                    .box = square_round(ring.place(index), ring.reach()),
                                    .framed = true,
                                    .clicks = {choose(unit)}});
    plot.marks.emplace_back(Label{.text = std::to_string(unit + 1),
                                  .at = ring.place(index, 1.08F + 1.3F * ring.reach()),
                                  .ink = {.role = unit == chosen ? Ink::Role::accent : Ink::Role::muted},
                                  .size = unit == chosen ? 1.1F : 0.85F});
  }
}

/// The input on the left and its reconstruction on the right, with an arrow to and from the ring.
void add_ends(Plot& plot, const Pass& pass, int side) {
  const Scale brightness = signed_scale(drawable(largest_size(pass.input)), "");
  const auto add_end = [&](float sign, ConstRow pixels, const char* name, const char* way) {
    const float middle = sign * 1.8F;
    const float arrow = sign * 1.44F;
    plot.marks.emplace_back(Picture{
        .grid = square_of(pixels, side), .box = square_round({middle, 0}, 0.22F), .scale = brightness, .framed = true});
    plot.marks.emplace_back(Label{.text = name, .at = {middle, 0.36F}});
    plot.marks.emplace_back(Line{.points = {{arrow - 0.1F, 0}, {arrow + 0.1F, 0}}, .width = 1.5F, .arrow = true});
    plot.marks.emplace_back(Label{.text = way, .at = {arrow, -0.14F}});
  };
  add_end(-1, pass.input, "input", "Wᵀ");
  add_end(1, rebuilt(pass), "rebuilt", "W");
}

Plot diagram(const Scene& scene, const Scene::Run& run, float strongest) {
  const Learner& learner = learner_of(run);
  const int units = learner.net.units();
  const int chosen = chosen_unit(scene, run);
  const int count = std::min(units, most_shown);
  const Ring ring{.first = std::min(chosen / count * count, units - count), .count = count};
  Plot plot{.title = titled(run, count < units ? text::format("{} of {} units", count, units) : ""),
            .x = {.from = -half_width, .to = half_width},
            .y = {.from = half_height, .to = -half_height},
            .show_axes = false,
            .aspect = half_width / half_height,
            .title_ink = run.title_ink()};
  add_links(plot, learner.net, ring, chosen, strongest);
  add_units(plot, learner, ring, chosen);
  add_ends(plot, model_of(run).next_pass(), learner.source->side());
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
