#include <cmath>

#include "ui/parts/mosaic.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

using session::Exhibit;

constexpr float gap = 12;

/// About what a card's title, caption and key take from its figure.
Point room_for_figure(const Exhibit& exhibit, Point card) {
  return card - Point{28, exhibit.controls.empty() ? 92.0F : 118.0F};
}

/// A chip for each figure, as far as they fit, and a menu of them all.
void draw_offers(Ui& ui, Rect area) {
  Kit& kit = ui.kit;
  const auto offers = ui.session.offers();
  const auto spec = [](const session::Offer& offer) {
    return Button{.name = "show:" + offer.key, .label = offer.title, .style = Button::Style::chip, .on = offer.shown};
  };
  const auto flip = [&](const session::Offer& offer) {
    if (!ui.session.view().text(view::enlarged).empty()) ui.set(view::enlarged.key, "");
    ui.act("figure", offer.key);
  };
  const Button all{.name = "figures",
                   .label = text::format("All {} figures", offers.size()),
                   .style = Button::Style::chip,
                   .opens = true};
  for (const session::Offer& offer : offers) {
    const float width = width_of(kit, spec(offer));
    if (width + (&offer == &offers.back() ? 0 : width_of(kit, all) + 6) > area.width()) {
      const Rect opener = area.take_left(width_of(kit, all));
      if (button(kit, opener, all)) Kit::open("figures");
      kit.menu("figures", opener, 300, [&](Rect& flow) {
        for (const session::Offer& listed : offers) {
          if (menu_item(kit, flow, spec(listed))) flip(listed);
        }
      });
      return;
    }
    if (button(kit, area.take_left(width), spec(offer))) flip(offer);
    area.left += 6;
  }
}

/// One or more columns of cards, each as tall as its figure has use for.
std::vector<Rect> stacked(std::span<const Piece> pieces, float width) {
  const int columns = std::max(1, static_cast<int>(width / 380));
  const float card_width = (width + gap) / columns - gap;
  std::vector<Rect> places;
  for (int i = 0; const Piece& piece : pieces) {
    float height = 340;
    if (columns == 1) {
      const float most = piece.coverage({card_width, 600});
      for (height = 200; piece.coverage({card_width, height}) < 0.75F * most;) height += 20;
    }
    const float top = i < columns ? 0 : places[i - columns].bottom + gap;
    places.push_back(Rect::at({(i++ % columns) * (card_width + gap), top}, {card_width, height}));
  }
  return places;
}

/// Where the cards go, from the stage's corner. It is worked out again only when their shapes or the room change.
const std::vector<Rect>& card_places(Ui& ui, std::span<const Exhibit> exhibits, Point room) {
  const figure::Look look = ui.look();
  std::string key = text::format("{} {} {}", room.x, room.y, look.heat_maps);
  std::vector<Piece> pieces;
  for (const Exhibit& exhibit : exhibits) {
    const auto coverage = [&](Point card) {
      const Point size = room_for_figure(exhibit, card);
      if (!exhibit.figure || exhibit.figure->panels.empty()) return std::max(0.0F, size.x * std::min(size.x, size.y));
      return figure::coverage(*exhibit.figure, size, look);
    };
    key += text::format(" {} {:.0f}", exhibit.key, coverage({500, 400}));
    // The first figure is the subject, and the others support it.
    pieces.push_back({exhibit.width * (pieces.empty() ? 2.2F : 1), coverage});
  }
  if (std::exchange(ui.memory.cards_key, key) != key) {
    constexpr std::size_t most_in_mosaic = 6;
    const bool fits = room.x >= 560 && room.y >= 260 && pieces.size() <= most_in_mosaic &&
                      room.x * room.y >= 75000.0F * pieces.size();
    ui.memory.cards = fits ? mosaic(pieces, room, gap) : stacked(pieces, room.x);
  }
  return ui.memory.cards;
}

void draw_cards(Ui& ui, Rect& flow, float height) {
  std::span<const Exhibit> exhibits = ui.session.exhibits();
  const auto enlarged = std::ranges::find(exhibits, ui.session.view().text(view::enlarged), &Exhibit::key);
  if (enlarged != exhibits.end()) {
    draw_card(ui, *enlarged, flow.take_top(std::max(height, 300.0F)));
    return;
  }
  const Point corner{flow.left, flow.top};
  for (std::size_t i = 0; const Rect place : card_places(ui, exhibits, {flow.width(), height})) {
    draw_card(ui, exhibits[i++], Rect::at(corner + Point{place.left, place.top}, place.size()));
    flow.top = std::max(flow.top, corner.y + place.bottom);
  }
}

}  // namespace

void draw_stage(Ui& ui, Rect area, bool with_drawer) {
  const float padding = area.width() < 600 ? 10 : 16;
  const bool claims = ui.shows(view::claims);
  ui.kit.scroll(claims ? "claims" : "stage", area, padding, [&](Rect& flow) {
    const float bottom = flow.top + area.height() - 2 * padding;
    const session::Progress progress = ui.session.batch_progress();
    const bool batching = progress.done < progress.total;
    if (claims) {
      draw_claims(ui, flow);
      return;
    }
    flow = flow.inset(2, -3);
    draw_heading(ui, flow);
    flow = flow.inset(-2, 9);
    Rect tools = flow.take_top(28);
    if (with_drawer) {
      const Button drawer{.name = "drawer",
                          .label = "Settings",
                          .icon = Icon::sliders,
                          .style = Button::Style::outlined,
                          .on = ui.memory.drawer};
      if (button(ui.kit, tools.take_left(width_of(ui.kit, drawer)), drawer)) ui.memory.drawer = !ui.memory.drawer;
      tools.left += 14;
    }
    // In steps, so that the chips stay put while the numbers change.
    const float wanted = batching ? 330 : 60 * std::ceil(width_of_status(ui) / 60);
    Rect side = tools.take_right(std::min({wanted, tools.width() - 140, std::max(330.0F, tools.width() / 2)}));
    draw_offers(ui, tools.take_left(tools.width() - 8));
    if (batching) {
      draw_progress(ui, side);
    } else {
      draw_status(ui, side.take_right(std::min(side.width(), width_of_status(ui) + 1)));
    }
    flow.top += 10;
    draw_cards(ui, flow, std::round(bottom - flow.top));
  });
}

}  // namespace lateral::ui
