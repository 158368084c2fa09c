#include <cmath>
#include <limits>

#include "masks/figures/parts.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

constexpr int places = 37;
constexpr int most_labels = 40;

Plot map(const Scene::Run& run, const Survey& answers, int count) {
  const Box area = spot_area(learner_of(run));
  const float cell = (area.to.x - area.from.x) / static_cast<float>(count - 1);
  const Box box{.from = {area.from.x - cell / 2, area.from.y - cell / 2},
                .to = {area.to.x + cell / 2, area.to.y + cell / 2}};
  const int units = answers.outputs.columns();
  Picture owners{.grid = {.rows = count, .columns = count},
                 .box = box,
                 .scale = Scale{.map = Scale::Map::categorical, .high = static_cast<float>(units - 1)}};
  std::vector<std::optional<int>> peaks(units);
  for (int item = 0; item < count * count; ++item) {
    const auto unit = answers.winner(item);
    owners.grid.values.push_back(unit ? static_cast<float>(*unit) : std::numeric_limits<float>::quiet_NaN());
    owners.clicks.push_back(unit ? choose(*unit) : "");
    const int row = item / count;
    const int column = item % count;
    // A number at the very edge would be cut off.
    if (!unit || std::min(row, column) < count / 20 || std::max(row, column) >= count - count / 20) continue;
    auto& peak = peaks[*unit];
    if (!peak || std::abs(answers.outputs(item, *unit)) > std::abs(answers.outputs(*peak, *unit))) peak = item;
  }

  Plot plot{.title = titled(run),
            .x = {.label = "spot's column", .from = box.from.x, .to = box.to.x},
            .y = {.label = "spot's row", .from = box.to.y, .to = box.from.y},
            .marks = {std::move(owners)},
            .aspect = 1,
            .title_ink = title_ink(run)};
  for (int unit = 0; unit < units && units <= most_labels; ++unit) {
    if (!peaks[unit]) continue;
    const int row = *peaks[unit] / count;
    const int column = *peaks[unit] % count;
    const Point at{area.from.x + cell * static_cast<float>(column), area.from.y + cell * static_cast<float>(row)};
    plot.marks.emplace_back(Dots{.points = {at}, .ink = {.role = Ink::Role::paper, .opacity = 0.85F}, .radius = 9});
    plot.marks.emplace_back(Label{.text = std::to_string(unit + 1), .at = at, .size = 0.9F});
  }
  return plot;
}

Task<Figure> make_with(const Scene& scene, int count) {
  Figure figure{.title = "Who owns what",
                .caption =
                    "Each place has the colour of the unit that answers a spot there most strongly. Click one to "
                    "choose its unit."};
  for (const Scene::Run& run : scene.runs) {
    figure.panels.emplace_back(map(run, co_await survey_spots(learner_of(run), count), count));
  }
  co_return figure;
}

Task<Figure> make(Scene scene) {
  return coarse_to_fine(std::move(scene), make_with, places);
}

}  // namespace

lab::FigureKind owners() {
  return {.key = "owners", .title = "Who owns what", .make = make};
}

}  // namespace lateral::masks::figures
