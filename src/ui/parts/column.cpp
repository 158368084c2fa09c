#include "session/controls.hpp"
#include "ui/parts/parameters.hpp"

namespace lateral::ui {
namespace {

std::vector<const Parameter*> parameters_at(const Ui& ui, Visibility place) {
  std::vector<const Parameter*> found = ui.lab().parameters;
  std::erase_if(found, [&](const Parameter* parameter) {
    const bool in_time = parameter->timing == Timing::any_time ||
                         (parameter->timing == Timing::start && !ui.session.changes_from_here());
    return parameter->visibility != place || !in_time || !ui.player().settings().applies(*parameter) ||
           !session::is_offered(ui.assignment(), *parameter);
  });
  return found;
}

void draw_settings(Ui& ui, Rect& flow) {
  if (ui.session.changes_from_here()) {
    const std::string step = text::readable(static_cast<double>(ui.player().step()));
    ui.kit.paragraph(flow, text::format("Edits take effect after step {}. Only these can change mid-run.", step),
                     coloured(ui.theme.small(), ui.theme.accent));
    flow.top += 10;
  }
  for (const auto* parameter : parameters_at(ui, Visibility::main)) draw_parameter(ui, flow, *parameter);
  if (session::is_offered(ui.assignment(), seed_parameter) && !ui.session.changes_from_here())
    draw_parameter(ui, flow, seed_parameter);

  const auto rest = parameters_at(ui, Visibility::more);
  if (rest.empty()) return;
  const Button more{.name = "more",
                    .label = ui.memory.more ? "Fewer settings" : "More settings",
                    .icon = ui.memory.more ? Icon::up : Icon::down,
                    .style = Button::Style::outlined};
  if (button(ui.kit, flow.take_top(30), more)) ui.memory.more = !ui.memory.more;
  if (!ui.memory.more) return;
  flow.top += 14;
  for (const auto* parameter : rest) draw_parameter(ui, flow, *parameter);
}

}  // namespace

void draw_column(Ui& ui, Rect area) {
  Kit& kit = ui.kit;
  kit.canvas.fill(area, ui.theme.paper, 0);
  const Choices<ControlsTab> tabs("tab", ui.memory.tab,
                                  {{ControlsTab::settings, "settings", "Settings"},
                                   {ControlsTab::compare, "compare", "Compare"},
                                   {ControlsTab::many_runs, "batch", "Many runs"}});
  const Rect head = area.take_top(40);
  kit.canvas.segment({head.left, head.bottom}, {head.right, head.bottom}, {ui.theme.grid});
  if (const auto picked = choose(kit, head.inset(8, 0), ChoiceStyle::tabs, tabs)) ui.memory.tab = *picked;

  const bool settings = ui.memory.tab == ControlsTab::settings;
  const Rect foot = area.take_bottom(settings ? 42 : 0);
  // Each tab has its own name, and so keeps its own scroll position.
  kit.scroll(text::format("tab {}", std::to_underlying(ui.memory.tab)), area, 16, [&](Rect& flow) {
    flow.top -= 4;
    if (settings) draw_settings(ui, flow);
    if (ui.memory.tab == ControlsTab::compare) draw_comparison(ui, flow);
    if (ui.memory.tab == ControlsTab::many_runs) draw_batches(ui, flow);
  });
  if (!settings) return;
  kit.canvas.segment({foot.left, foot.top + 1}, {foot.right, foot.top + 1}, {ui.theme.grid});
  const Button from_here{.name = control_name(Command::toggle_change_from_here),
                         .label = "Change from here",
                         .help =
                             "Off, an edit reruns the experiment from the start. On, it takes effect at the step "
                             "on screen and is marked on the timeline.",
                         .on = ui.session.changes_from_here()};
  if (toggle(kit, foot.inset(16, 6), from_here)) ui.request(Command::toggle_change_from_here);
}

}  // namespace lateral::ui
