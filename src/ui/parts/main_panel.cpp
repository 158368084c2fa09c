#include <cmath>

#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

constexpr float toolbar_height = 38;

/// Draws a chip that shows or hides each figure. If they do not all fit, the row ends in a menu of them all.
void draw_figure_chips(Ui& ui, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  const auto kinds = session::applicable_figures(ui.lab(), ui.player().settings());
  const auto chip_for = [&](const lab::FigureKind* kind) {
    return Button{.name = text::format("show:{}", kind->key),
                  .label = std::string(kind->title),
                  .style = Button::Style::chip,
                  .on = ui.scheduler().shows_figure(kind->key)};
  };
  const auto toggle_figure = [&](const lab::FigureKind* kind) {
    if (!ui.view_settings().text(view::enlarged).empty()) ui.set({view::enlarged, ""});
    ui.request(action::ToggleFigure{std::string(kind->key)});
  };
  const Button menu_button{.name = "figures",
                           .label = text::format("All {} figures", kinds.size()),
                           .style = Button::Style::chip,
                           .has_chevron = true};
  for (const lab::FigureKind* kind : kinds) {
    const float width = width_of(toolkit, chip_for(kind));
    if (width + (kind == kinds.back() ? 0 : width_of(toolkit, menu_button) + 6) > area.width()) {
      const Rect opener = area.take_left(width_of(toolkit, menu_button));
      if (button(toolkit, opener, menu_button)) Toolkit::open_menu("figures");
      toolkit.menu("figures", opener, 300, [&](Rect& remaining) {
        for (const lab::FigureKind* listed : kinds) {
          if (menu_item(toolkit, remaining, chip_for(listed))) toggle_figure(listed);
        }
      });
      return;
    }
    if (button(toolkit, area.take_left(width), chip_for(kind))) toggle_figure(kind);
    area.left += 6;
  }
}

void draw_toolbar(Ui& ui, Rect toolbar, bool with_drawer_button) {
  if (with_drawer_button) {
    const Button drawer{.name = "drawer",
                        .label = "Settings",
                        .icon = Icon::sliders,
                        .style = Button::Style::outlined,
                        .on = ui.state.drawer_open};
    if (button(ui.toolkit, toolbar.take_left(width_of(ui.toolkit, drawer)), drawer)) {
      ui.state.drawer_open = !ui.state.drawer_open;
    }
    toolbar.left += 14;
  }
  const session::Progress progress = ui.scheduler().progress();
  const bool shows_progress = progress.done < progress.total;
  // The width is rounded up, so that the chips do not move whenever a number in the status changes.
  const float wanted_width = shows_progress ? 330 : 60 * std::ceil(width_of_status(ui) / 60);
  Rect side =
      toolbar.take_right(std::min({wanted_width, toolbar.width() - 140, std::max(330.0F, toolbar.width() / 2)}));
  draw_figure_chips(ui, toolbar.take_left(toolbar.width() - 8));
  if (shows_progress) {
    draw_progress(ui, side);
  } else {
    draw_status(ui, side.take_right(std::min(side.width(), width_of_status(ui) + 1)));
  }
}

/// Scrolls the heading away to show the first figure, if the drawer or a lesson leaves the panel little height.
void scroll_past_heading_if_crowded(Ui& ui, float panel_height, float heading_height) {
  const session::LessonPosition& position = ui.assignment().position;
  const bool crowded = panel_height < breakpoint::short_main_panel_height && !ui.scheduler().run_summaries().empty() &&
                       (ui.state.drawer_open || position.lesson);
  const std::string cause = crowded ? text::format("{} {}", position.step, position.shows_answer) : "";
  if (std::exchange(ui.state.last_auto_scroll_cause, cause) == cause || !crowded) return;
  // A lesson's new step starts at its first figure. Opening the drawer keeps the figure that is in sight.
  ui.toolkit.scroll_to(position.lesson ? heading_height : std::max(heading_height, Toolkit::scroll_position()));
}

}  // namespace

void draw_main_panel(Ui& ui, Rect area, bool with_drawer_button) {
  const float padding =
      area.width() < breakpoint::compact_width || area.height() < breakpoint::short_main_panel_height ? 10 : 16;
  if (ui.shows_claims()) {
    ui.toolkit.scroll("claims", area, padding, [&](Rect& remaining) { draw_claims(ui, remaining); });
    return;
  }
  ui.toolkit.scroll("main panel", area, padding, [&](Rect& remaining) {
    const float top = remaining.top;
    const float height = area.height() - 2 * padding;
    remaining = remaining.inset(2, -3);
    draw_heading(ui, remaining);
    remaining = remaining.inset(-2, 9);
    scroll_past_heading_if_crowded(ui, area.height(), remaining.top - top);
    draw_toolbar(ui, remaining.take_top(toolbar_height).take_top(28), with_drawer_button);
    draw_figure_cards(ui, remaining, std::round(top + height - remaining.top), std::round(height - toolbar_height));
  });
}

}  // namespace lateral::ui
