// Arranges the figures' cards in the main panel.
#include <algorithm>
#include <utility>

#include "experiment/view_keys.hpp"
#include "ui/parts/mosaic.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

using session::FigureCard;

constexpr float card_gap = 12;

/// An estimate of the size that a card leaves for its figure, after its title, caption, controls and legend.
Point figure_size_in(const FigureCard& card, Point card_size) {
  return card_size - Point{28, card.controls.empty() ? 92.0F : 118.0F};
}

/// The least height at which a card shows its figure nearly as large as it would at `max_height`.
float useful_height(const MosaicItem& item, float width, float max_height) {
  constexpr float min_height = 200;
  constexpr float height_step = 20;
  const float enough_coverage = 0.9F * item.coverage({width, max_height});
  float height = min_height;
  while (item.coverage({width, height}) < enough_coverage && height < max_height) height += height_step;
  return height;
}

/// Stacks the cards in one or more columns. In a single column, a card is only as high as its figure can use.
std::vector<Rect> stack_cards(std::span<const MosaicItem> items, float width, float max_card_height) {
  constexpr float min_column_width = 380;
  constexpr float height_in_columns = 340;
  const int columns = std::max(1, static_cast<int>(width / min_column_width));
  const float card_width = (width + card_gap) / columns - card_gap;
  std::vector<Rect> areas;
  for (int i = 0; const MosaicItem& item : items) {
    const float height =
        std::min(columns == 1 ? useful_height(item, card_width, max_card_height) : height_in_columns, max_card_height);
    const float top = i < columns ? 0 : areas[i - columns].bottom + card_gap;
    areas.push_back(Rect::at({(i++ % columns) * (card_width + card_gap), top}, {card_width, height}));
  }
  return areas;
}

/// The cards' areas, relative to the top left corner of the grid. They are cached until the grid's size or the shape of
/// a figure changes.
const std::vector<Rect>& card_areas(Ui& ui, std::span<const FigureCard> cards, Point size, float max_card_height) {
  const figure::DrawOptions style = ui.figure_style();
  std::string inputs = text::format("{} {} {} {}", size.x, size.y, max_card_height, style.heat_maps);
  std::vector<MosaicItem> items;
  for (const FigureCard& card : cards) {
    const auto coverage = [&](Point card_size) {
      const Point inside = figure_size_in(card, card_size);
      if (!card.figure || card.figure->panels.empty()) return std::max(0.0F, inside.x * std::min(inside.x, inside.y));
      return figure::coverage(*card.figure, inside, style);
    };
    inputs += text::format(" {} {:.0f}", card.key, coverage({500, 400}));
    // The first figure is the main one, and so gets more space than the others.
    items.push_back({card.width * (items.empty() ? 2.2F : 1), coverage});
  }
  if (std::exchange(ui.state.card_areas_inputs, inputs) != inputs) {
    constexpr std::size_t max_cards_in_mosaic = 6;
    constexpr float min_area_per_card = 75000;
    const bool fits = size.x >= breakpoint::mosaic_width && size.y >= breakpoint::mosaic_height &&
                      items.size() <= max_cards_in_mosaic && size.x * size.y >= min_area_per_card * items.size();
    ui.state.card_areas = fits ? mosaic(items, size, card_gap) : stack_cards(items, size.x, max_card_height);
  }
  return ui.state.card_areas;
}

}  // namespace

void draw_figure_cards(Ui& ui, Rect& remaining, float height, float visible_height) {
  const float max_card_height = std::max(visible_height, 220.0F);
  std::span<const FigureCard> cards = ui.scheduler().figure_cards();
  const auto enlarged = std::ranges::find(cards, experiment::enlarged_key(ui.session.experiment()), &FigureCard::key);
  if (enlarged != cards.end()) {
    draw_figure_card(ui, *enlarged, remaining.take_top(std::max(height, std::min(max_card_height, 300.0F))));
    return;
  }
  const Point corner{remaining.left, remaining.top};
  for (std::size_t i = 0; const Rect area : card_areas(ui, cards, {remaining.width(), height}, max_card_height)) {
    draw_figure_card(ui, cards[i++], Rect::at(corner + Point{area.left, area.top}, area.size()));
    remaining.top = std::max(remaining.top, corner.y + area.bottom);
  }
}

}  // namespace lateral::ui
