#include <cmath>
#include <limits>

#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int owners_resolution = 37;
constexpr int max_numbered_units = 40;

/// A square grid of cells, with one spot at the centre of each. Cells are numbered row by row.
struct SpotGrid {
  Box area;
  int count = 0;

  /// Returns a cell's centre, moved across and down by these fractions of a cell.
  [[nodiscard]] Point point_in(int cell, float across, float down) const {
    const int row = cell / count;
    const float size = (area.to.x - area.from.x) / static_cast<float>(count - 1);
    return {area.from.x + size * (static_cast<float>(cell % count) + across),
            area.from.y + size * (static_cast<float>(row) + down)};
  }
};

/// Adds a line between cells that have different owners. With many units, neighbours may have similar colours.
void add_borders(Plot& plot, const std::vector<std::optional<int>>& owners, SpotGrid cells) {
  const auto add = [&](Point from, Point to) {
    plot.marks.emplace_back(Line{.points = {from, to}, .colour = {.role = ThemeColour::Role::paper}, .width = 1});
  };
  for (int cell = 0; cell < std::ssize(owners); ++cell) {
    const Point corner = cells.point_in(cell, -0.5F, -0.5F);
    if (cell % cells.count > 0 && owners[cell] != owners[cell - 1]) add(corner, cells.point_in(cell, -0.5F, 0.5F));
    if (cell >= cells.count && owners[cell] != owners[cell - cells.count])
      add(corner, cells.point_in(cell, 0.5F, -0.5F));
  }
}

/// Adds each unit's number at the cell where the unit responds most strongly. Cells at the very edge are ignored.
void add_numbers(Plot& plot, const Matrix& outputs, const std::vector<std::optional<int>>& owners, SpotGrid cells) {
  const int margin = cells.count / 20;
  std::vector<std::optional<int>> peaks(outputs.columns());
  for (int row = margin; row < cells.count - margin; ++row) {
    for (int cell = row * cells.count + margin; cell < (row + 1) * cells.count - margin; ++cell) {
      if (!owners[cell]) continue;
      const int unit = *owners[cell];
      if (!peaks[unit] || std::abs(outputs[cell, unit]) > std::abs(outputs[*peaks[unit], unit])) peaks[unit] = cell;
    }
  }
  for (int unit = 0; unit < outputs.columns(); ++unit) {
    if (!peaks[unit]) continue;
    const Point at = cells.point_in(*peaks[unit], 0, 0);
    plot.marks.emplace_back(
        Dots{.points = {at}, .colour = {.role = ThemeColour::Role::paper, .opacity = 0.85F}, .radius = 9});
    plot.marks.emplace_back(Label{.text = std::to_string(unit + 1), .at = at, .size = 0.9F});
  }
}

Plot owners_plot(const Scene::Run& run, const Responses& responses, int count) {
  const SpotGrid cells{.area = spot_area(learner_of(run)), .count = count};
  const Box box{.from = cells.point_in(0, -0.5F, -0.5F), .to = cells.point_in(count * count - 1, 0.5F, 0.5F)};
  const int units = responses.outputs.columns();
  Picture picture{.grid = {.rows = count, .columns = count},
                  .box = box,
                  .scale = Scale{.map = Scale::Map::categorical, .high = static_cast<float>(units - 1)}};
  std::vector<std::optional<int>> owners;
  for (int cell = 0; cell < count * count; ++cell) {
    const auto unit = owners.emplace_back(responses.winner(cell));
    picture.grid.values.push_back(unit ? static_cast<float>(*unit) : std::numeric_limits<float>::quiet_NaN());
    picture.clicks.push_back(unit ? select_unit(*unit) : Edit());
  }
  Plot plot{.title = panel_title(run),
            .x = {.label = "spot's column", .from = box.from.x, .to = box.to.x},
            .y = {.label = "spot's row", .from = box.to.y, .to = box.from.y},
            .marks = {std::move(picture)},
            .aspect = 1,
            .title_colour = run.title_colour()};
  add_borders(plot, owners, cells);
  if (units <= max_numbered_units) add_numbers(plot, responses.outputs, owners, cells);
  return plot;
}

Task<Figure> make_owners_at_resolution(const Scene& scene, int count) {
  Figure figure{.title = "Who owns what",
                .caption =
                    "Each place has the colour of the unit that answers a spot there most strongly. Click one to "
                    "choose its unit."};
  for (const Scene::Run& run : scene.runs) {
    figure.panels.emplace_back(owners_plot(run, co_await respond_to_spots(learner_of(run), count), count));
  }
  co_return figure;
}

Task<Figure> make_owners_figure(Scene scene) {
  return coarse_to_fine(std::move(scene), make_owners_at_resolution, owners_resolution);
}

}  // namespace

lab::FigureKind owners() {
  return {.key = "owners", .title = "Who owns what", .make = make_owners_figure};
}

}  // namespace lateral::masks::figures
