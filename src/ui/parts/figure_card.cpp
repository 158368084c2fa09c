// A figure's card: its title, buttons, caption and controls, around the figure itself.
#include <algorithm>

#include "experiment/view_keys.hpp"
#include "ui/parts/parameters.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

using session::FigureCard;

/// The longest run of whole sentences from the start of a text that fits in this many lines.
std::string_view sentences_that_fit(const Ui& ui, std::string_view text, float width, std::size_t lines) {
  while (!text.empty() && ui.toolkit.canvas.wrap(text, ui.theme.small(), width).size() > lines) {
    const std::size_t last_full_stop = text.rfind(". ");
    text = text.substr(0, last_full_stop == std::string_view::npos ? 0 : last_full_stop + 1);
  }
  return text;
}

void draw_caption_button(Ui& ui, const FigureCard& card, Rect area) {
  const std::string name = "about:" + card.key;
  if (button(ui.toolkit, area, {.name = name, .icon = Icon::info, .help = card.figure->caption})) {
    Toolkit::open_menu(name);
  }
  ui.toolkit.menu(name, area, 320, [&](Rect& remaining) {
    remaining = remaining.inset(8, 5);
    ui.toolkit.status_paragraph(remaining, "caption", card.figure->caption, ui.theme.body());
    remaining.top += 5;
  });
}

/// Draws a card's title and its buttons, and returns the free space between them.
Rect draw_title_row(Ui& ui, const FigureCard& card, Rect line, bool with_caption_button) {
  Toolkit& toolkit = ui.toolkit;
  const bool enlarged = experiment::enlarged_key(ui.session.experiment()) == card.key;
  const auto next_button_area = [&] { return Rect::around(line.take_right(26).centre() + Point{6, 0}, {26, 28}); };
  const Rect corner = next_button_area();
  if (has_surface(card)) {
    const bool is_heat_map = ui.figure_style().heat_maps;
    const Button style{.name = "surface:" + card.key,
                       .icon = is_heat_map ? Icon::surface : Icon::gallery,
                       .help = is_heat_map ? "Show in 3-D" : "Show as a heat map"};
    if (button(toolkit, next_button_area(), style)) {
      ui.set({view::surface, is_heat_map ? view::SurfaceStyle::solid : view::SurfaceStyle::heat_map});
    }
  }
  if (with_caption_button) draw_caption_button(ui, card, next_button_area());
  const Button size{.name = "enlarge:" + card.key,
                    .icon = enlarged ? Icon::close : Icon::enlarge,
                    .help = enlarged ? "Back to all figures" : "Enlarge"};
  if (button(toolkit, corner, size)) ui.set({view::enlarged, enlarged ? "" : card.key});
  const bool has_own_title = card.figure && !card.figure->title.empty();
  const std::string& title = has_own_title ? card.figure->title : card.title;
  toolkit.label(line, title, ui.theme.heading());
  const float width = toolkit.canvas.width_of(title, ui.theme.heading());
  if (width > line.width()) toolkit.help_on_hover(line, title);
  line.left += width + 20;
  return line;
}

/// Draws a figure's own controls beside the title if they all fit there, and otherwise on lines of their own.
void draw_card_controls(Ui& ui, const FigureCard& card, Rect beside_title, Rect& area) {
  const Toolkit::NameScope scope(card.key);
  auto controls = card.controls;
  std::erase_if(controls, [&](const Parameter* parameter) { return !ui.view_settings().applies(*parameter); });
  float total_width = -12;
  for (const Parameter* parameter : controls) total_width += width_of_inline_parameter(ui, *parameter) + 16;
  Rect line = total_width <= beside_title.width() ? beside_title.take_right(total_width).inset(0, -1) : Rect{};
  for (const Parameter* parameter : controls) {
    const float width = std::min(width_of_inline_parameter(ui, *parameter), area.width());
    if (width > line.width()) line = area.take_top(32).inset(0, 3);
    draw_inline_parameter(ui, line.take_left(width), *parameter);
    line.left += 16;
  }
}

}  // namespace

void draw_figure_card(Ui& ui, const FigureCard& card, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.card_background(area);
  const std::string_view caption = card.figure ? std::string_view(card.figure->caption) : "";
  const auto lines = static_cast<std::size_t>(std::clamp(area.height() / 150 - 0.4F, 1.0F, 3.0F));
  area = area.inset(14, 9);
  std::string_view shown = sentences_that_fit(ui, caption, area.width(), lines);
  if (shown.empty() && area.width() > breakpoint::longer_caption_width) {
    shown = sentences_that_fit(ui, caption, area.width(), lines + 1);
  }
  const Rect beside_title = draw_title_row(ui, card, area.take_top(24), shown != caption);
  toolkit.paragraph(area, shown, ui.theme.small());
  area.top += 2;
  draw_card_controls(ui, card, beside_title, area);
  area.top += 4;
  if (card.figure && !card.figure->panels.empty()) {
    draw_interactive_figure(ui, card, area);
  } else if (card.working) {
    toolkit.label(area, "Working…", aligned(ui.theme.small(), Align::centre));
  }
}

}  // namespace lateral::ui
