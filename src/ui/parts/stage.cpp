#include <cmath>

#include "experiment/view_keys.hpp"
#include "ui/parts/mosaic.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

using session::FigureCard;

constexpr float stage_gap = 12;
constexpr float tools_height = 38;

/// About what a card's title, caption and key take from its figure.
Point room_for_figure(const FigureCard& exhibit, Point card) {
  return card - Point{28, exhibit.controls.empty() ? 92.0F : 118.0F};
}

/// A chip for each figure, as far as they fit, and a menu of them all.
void draw_offers(Ui& ui, Rect area) {
  Kit& kit = ui.kit;
  const auto offers = session::applicable_figures(ui.lab(), ui.player().settings());
  const auto spec = [&](const lab::FigureKind* kind) {
    return Button{.name = text::format("show:{}", kind->key),
                  .label = std::string(kind->title),
                  .style = Button::Style::chip,
                  .on = ui.scheduler().shows_figure(kind->key)};
  };
  const auto flip = [&](const lab::FigureKind* kind) {
    if (!ui.view_settings().text(view::enlarged).empty()) ui.set({view::enlarged, ""});
    ui.request(action::ToggleFigure{std::string(kind->key)});
  };
  const Button all{.name = "figures",
                   .label = text::format("All {} figures", offers.size()),
                   .style = Button::Style::chip,
                   .opens = true};
  for (const lab::FigureKind* offer : offers) {
    const float width = width_of(kit, spec(offer));
    if (width + (offer == offers.back() ? 0 : width_of(kit, all) + 6) > area.width()) {
      const Rect opener = area.take_left(width_of(kit, all));
      if (button(kit, opener, all)) Kit::open_menu("figures");
      kit.menu("figures", opener, 300, [&](Rect& flow) {
        for (const lab::FigureKind* listed : offers) {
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
std::vector<Rect> stacked(std::span<const Piece> pieces, float width, float tallest) {
  const int columns = std::max(1, static_cast<int>(width / 380));
  const float card_width = (width + stage_gap) / columns - stage_gap;
  std::vector<Rect> places;
  for (int i = 0; const Piece& piece : pieces) {
    float height = 340;
    if (columns == 1) {
      const float most = piece.coverage({card_width, tallest});
      for (height = 200; piece.coverage({card_width, height}) < 0.9F * most && height < tallest;) height += 20;
    }
    height = std::min(height, tallest);
    const float top = i < columns ? 0 : places[i - columns].bottom + stage_gap;
    places.push_back(Rect::at({(i++ % columns) * (card_width + stage_gap), top}, {card_width, height}));
  }
  return places;
}

/// Where the cards go, from the stage's corner. It is worked out again only when their shapes or the room change.
const std::vector<Rect>& card_places(Ui& ui, std::span<const FigureCard> exhibits, Point room, float tallest) {
  const figure::Look look = ui.look();
  std::string key = text::format("{} {} {} {}", room.x, room.y, tallest, look.heat_maps);
  std::vector<Piece> pieces;
  for (const FigureCard& exhibit : exhibits) {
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
    const bool fits = room.x >= breakpoint::mosaic_width && room.y >= breakpoint::mosaic_height &&
                      pieces.size() <= most_in_mosaic && room.x * room.y >= 75000.0F * pieces.size();
    ui.memory.cards = fits ? mosaic(pieces, room, stage_gap) : stacked(pieces, room.x, tallest);
  }
  return ui.memory.cards;
}

/// The cards fill `height` if they can. If not they scroll, and none is taller than what can be seen at once.
void draw_cards(Ui& ui, Rect& flow, float height, float in_sight) {
  const float tallest = std::max(in_sight, 220.0F);
  std::span<const FigureCard> exhibits = ui.scheduler().figure_cards();
  const auto enlarged =
      std::ranges::find(exhibits, experiment::enlarged_key(ui.session.experiment()), &FigureCard::key);
  if (enlarged != exhibits.end()) {
    draw_card(ui, *enlarged, flow.take_top(std::max(height, std::min(tallest, 300.0F))));
    return;
  }
  const Point corner{flow.left, flow.top};
  for (std::size_t i = 0; const Rect place : card_places(ui, exhibits, {flow.width(), height}, tallest)) {
    draw_card(ui, exhibits[i++], Rect::at(corner + Point{place.left, place.top}, place.size()));
    flow.top = std::max(flow.top, corner.y + place.bottom);
  }
}

void draw_tools(Ui& ui, Rect tools, bool with_drawer) {
  if (with_drawer) {
    const Button drawer{.name = "drawer",
                        .label = "Settings",
                        .icon = Icon::sliders,
                        .style = Button::Style::outlined,
                        .on = ui.memory.drawer};
    if (button(ui.kit, tools.take_left(width_of(ui.kit, drawer)), drawer)) ui.memory.drawer = !ui.memory.drawer;
    tools.left += 14;
  }
  const session::Progress progress = ui.scheduler().progress();
  const bool batching = progress.done < progress.total;
  // In steps, so that the chips stay put while the numbers change.
  const float wanted = batching ? 330 : 60 * std::ceil(width_of_status(ui) / 60);
  Rect side = tools.take_right(std::min({wanted, tools.width() - 140, std::max(330.0F, tools.width() / 2)}));
  draw_offers(ui, tools.take_left(tools.width() - 8));
  if (batching) {
    draw_progress(ui, side);
  } else {
    draw_status(ui, side.take_right(std::min(side.width(), width_of_status(ui) + 1)));
  }
}

/// Where the controls or a lesson leave the stage little height, the heading is scrolled away for the first figure.
void make_way(Ui& ui, float stage_height, float heading_height) {
  const session::LessonPosition& place = ui.assignment().position;
  const bool crowded = stage_height < breakpoint::short_main_panel_height && !ui.scheduler().run_summaries().empty() &&
                       (ui.memory.drawer || place.lesson);
  const std::string cause = crowded ? text::format("{} {}", place.step, place.shows_answer) : "";
  if (std::exchange(ui.memory.crowded_by, cause) == cause || !crowded) return;
  // A lesson's step has new figures, but the controls come out for the one in sight.
  ui.kit.scroll_to(place.lesson ? heading_height : std::max(heading_height, Kit::scrolled()));
}

}  // namespace

void draw_stage(Ui& ui, Rect area, bool with_drawer) {
  const float padding =
      area.width() < breakpoint::compact_width || area.height() < breakpoint::short_main_panel_height ? 10 : 16;
  if (ui.shows_claims()) {
    ui.kit.scroll("claims", area, padding, [&](Rect& flow) { draw_claims(ui, flow); });
    return;
  }
  ui.kit.scroll("stage", area, padding, [&](Rect& flow) {
    const float top = flow.top;
    const float height = area.height() - 2 * padding;
    flow = flow.inset(2, -3);
    draw_heading(ui, flow);
    flow = flow.inset(-2, 9);
    make_way(ui, area.height(), flow.top - top);
    draw_tools(ui, flow.take_top(tools_height).take_top(28), with_drawer);
    draw_cards(ui, flow, std::round(top + height - flow.top), std::round(height - tools_height));
  });
}

}  // namespace lateral::ui
