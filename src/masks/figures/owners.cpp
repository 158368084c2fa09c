#include <cmath>
#include <limits>

#include "masks/figures/parts.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int owner_places = 37;
constexpr int most_labels = 40;

/// The places of the spots, as the cells of a square.
struct Cells {
  Box area;
  int count = 0;

  /// A point near a cell's middle, by so many cells each way.
  [[nodiscard]] Point near(int cell, float across, float down) const {
    const int row = cell / count;
    const float size = (area.to.x - area.from.x) / static_cast<float>(count - 1);
    return {area.from.x + size * (static_cast<float>(cell % count) + across),
            area.from.y + size * (static_cast<float>(row) + down)};
  }
};

/// With many units, neighbours may have like colours.
void add_borders(Plot& plot, const std::vector<std::optional<int>>& owners, Cells cells) {
  const auto add = [&](Point from, Point to) {
    plot.marks.emplace_back(Line{.points = {from, to}, .ink = {.role = Ink::Role::paper}, .width = 1});
  };
  for (int cell = 0; cell < std::ssize(owners); ++cell) {
    const Point corner = cells.near(cell, -0.5F, -0.5F);
    if (cell % cells.count > 0 && owners[cell] != owners[cell - 1]) add(corner, cells.near(cell, -0.5F, 0.5F));
    if (cell >= cells.count && owners[cell] != owners[cell - cells.count]) add(corner, cells.near(cell, 0.5F, -0.5F));
  }
}

/// Each unit's number goes where it answers most, away from the very edge.
void add_numbers(Plot& plot, const Matrix& outputs, const std::vector<std::optional<int>>& owners, Cells cells) {
  const int rim = cells.count / 20;
  std::vector<std::optional<int>> peaks(outputs.columns());
  for (int row = rim; row < cells.count - rim; ++row) {
    for (int cell = row * cells.count + rim; cell < (row + 1) * cells.count - rim; ++cell) {
      if (!owners[cell]) continue;
      const int unit = *owners[cell];
      if (!peaks[unit] || std::abs(outputs(cell, unit)) > std::abs(outputs(*peaks[unit], unit))) peaks[unit] = cell;
    }
  }
  for (int unit = 0; unit < outputs.columns(); ++unit) {
    if (!peaks[unit]) continue;
    const Point at = cells.near(*peaks[unit], 0, 0);
    plot.marks.emplace_back(Dots{.points = {at}, .ink = {.role = Ink::Role::paper, .opacity = 0.85F}, .radius = 9});
    plot.marks.emplace_back(Label{.text = std::to_string(unit + 1), .at = at, .size = 0.9F});
  }
}

Plot map(const Scene::Run& run, const Survey& answers, int count) {
  const Cells cells{.area = spot_area(learner_of(run)), .count = count};
  const Box box{.from = cells.near(0, -0.5F, -0.5F), .to = cells.near(count * count - 1, 0.5F, 0.5F)};
  const int units = answers.outputs.columns();
  Picture picture{.grid = {.rows = count, .columns = count},
                  .box = box,
                  .scale = Scale{.map = Scale::Map::categorical, .high = static_cast<float>(units - 1)}};
  std::vector<std::optional<int>> owners;
  for (int cell = 0; cell < count * count; ++cell) {
    const auto unit = owners.emplace_back(answers.winner(cell));
    picture.grid.values.push_back(unit ? static_cast<float>(*unit) : std::numeric_limits<float>::quiet_NaN());
    picture.clicks.push_back(unit ? choose(*unit) : Edit());
  }
  Plot plot{.title = titled(run),
            .x = {.label = "spot's column", .from = box.from.x, .to = box.to.x},
            .y = {.label = "spot's row", .from = box.to.y, .to = box.from.y},
            .marks = {std::move(picture)},
            .aspect = 1,
            .title_ink = run.title_ink()};
  add_borders(plot, owners, cells);
  if (units <= most_labels) add_numbers(plot, answers.outputs, owners, cells);
  return plot;
}

Task<Figure> make_owners_at_resolution(const Scene& scene, int count) {
  Figure figure{.title = "Who owns what",
                .caption =
                    "Each place has the colour of the unit that answers a spot there most strongly. Click one to "
                    "choose its unit."};
  for (const Scene::Run& run : scene.runs) {
    figure.panels.emplace_back(map(run, co_await survey_spots(learner_of(run), count), count));
  }
  co_return figure;
}

Task<Figure> make_owners_figure(Scene scene) {
  return coarse_to_fine(std::move(scene), make_owners_at_resolution, owner_places);
}

}  // namespace

lab::FigureKind owners() {
  return {.key = "owners", .title = "Who owns what", .make = make_owners_figure};
}

}  // namespace lateral::masks::figures
