#include "experts/figures/common.hpp"
#include "experts/figures/slices.hpp"

namespace lateral::experts {

Task<Figure> bank_figure(Scene scene) {
  const ExpertsModel& run_a = model_of(scene.runs.front());
  const Bank& bank = run_a.lcl()->bank();
  const std::vector<int> order = bank.experts_by_theta();
  const std::vector<int> ranks = evenly_spread_indices(bank.size(), 64);
  std::vector<int> columns;
  for (const int rank : ranks) columns.push_back(order[rank]);
  figure::Tiles tiles{.tiles = slice_plots(scene, gather_columns(bank.codes, columns))};
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    Plot& tile = tiles.tiles[i];
    if (bank.codes.rows() == 1) tile.title = short_number(bank.codes[0, columns[i]]);
    tile.show_axes = false;
    tile.aspect = 1.3F;
    tile.click = select_expert(ranks[i]);
    tile.selected = ranks[i] == selected_rank(scene, bank);
  }
  co_return Figure{.title = "The bank",
                   .caption =
                       "Each expert's answer against x, over its dashed target, in the order of θ. Click one to "
                       "select it.",
                   .panels = {std::move(tiles)}};
}

}  // namespace lateral::experts
