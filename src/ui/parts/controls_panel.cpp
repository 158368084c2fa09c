#include "session/controls.hpp"
#include "ui/parts/parameters.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

std::vector<const Parameter*> offered_parameters(const Ui& ui, Visibility visibility) {
  std::vector<const Parameter*> found = ui.lab().parameters;
  std::erase_if(found, [&](const Parameter* parameter) {
    const bool can_be_set_now = parameter->timing == Timing::any_time ||
                                (parameter->timing == Timing::start && !ui.session.changes_from_here());
    return parameter->visibility != visibility || !can_be_set_now || !ui.player().settings().applies(*parameter) ||
           !session::is_offered(ui.assignment(), *parameter);
  });
  return found;
}

void draw_settings_tab(Ui& ui, Rect& remaining) {
  if (ui.session.changes_from_here()) {
    const std::string step = text::readable(static_cast<double>(ui.player().step()));
    ui.toolkit.paragraph(remaining,
                         text::format("Edits take effect after step {}. Only these can change mid-run.", step),
                         coloured(ui.theme.small(), ui.theme.accent));
    remaining.top += 10;
  }
  for (const auto* parameter : offered_parameters(ui, Visibility::main)) draw_parameter(ui, remaining, *parameter);
  if (session::is_offered(ui.assignment(), seed_parameter) && !ui.session.changes_from_here()) {
    draw_parameter(ui, remaining, seed_parameter);
  }

  const auto more_parameters = offered_parameters(ui, Visibility::more);
  if (more_parameters.empty()) return;
  const Button more{.name = "more",
                    .label = ui.state.shows_more_settings ? "Fewer settings" : "More settings",
                    .icon = ui.state.shows_more_settings ? Icon::up : Icon::down,
                    .style = Button::Style::outlined};
  if (button(ui.toolkit, remaining.take_top(30), more)) ui.state.shows_more_settings = !ui.state.shows_more_settings;
  if (!ui.state.shows_more_settings) return;
  remaining.top += 14;
  for (const auto* parameter : more_parameters) draw_parameter(ui, remaining, *parameter);
}

}  // namespace

void draw_controls_panel(Ui& ui, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.canvas.fill(area, ui.theme.paper, 0);
  const Choices<ControlsTab> tabs("tab", ui.state.tab,
                                  {{ControlsTab::settings, "settings", "Settings"},
                                   {ControlsTab::compare, "compare", "Compare"},
                                   {ControlsTab::many_runs, "batch", "Many runs"}});
  const Rect tab_row = area.take_top(40);
  toolkit.canvas.segment({tab_row.left, tab_row.bottom}, {tab_row.right, tab_row.bottom}, {ui.theme.grid});
  if (const auto picked = choose(toolkit, tab_row.inset(8, 0), ChoiceStyle::tabs, tabs)) ui.state.tab = *picked;

  const bool on_settings_tab = ui.state.tab == ControlsTab::settings;
  const Rect footer = area.take_bottom(on_settings_tab ? 42 : 0);
  // Each tab has its own name, and so keeps its own scroll position.
  toolkit.scroll(text::format("tab {}", std::to_underlying(ui.state.tab)), area, 16, [&](Rect& remaining) {
    remaining.top -= 4;
    if (on_settings_tab) draw_settings_tab(ui, remaining);
    if (ui.state.tab == ControlsTab::compare) draw_compare_tab(ui, remaining);
    if (ui.state.tab == ControlsTab::many_runs) draw_many_runs_tab(ui, remaining);
  });
  if (!on_settings_tab) return;
  toolkit.canvas.segment({footer.left, footer.top + 1}, {footer.right, footer.top + 1}, {ui.theme.grid});
  const Button from_here{.name = control_name(Command::toggle_change_from_here),
                         .label = "Change from here",
                         .help =
                             "Off, an edit reruns the experiment from the start. On, it takes effect at the step "
                             "on screen and is marked on the timeline.",
                         .on = ui.session.changes_from_here()};
  if (toggle(toolkit, footer.inset(16, 6), from_here)) ui.request(Command::toggle_change_from_here);
}

}  // namespace lateral::ui
