#include "ui/parts/ui.hpp"

#include "experiment/statistics.hpp"
#include "session/actions.hpp"

namespace lateral::ui {

void Ui::request(Expected<session::Action> action, Phase phase) {
  requests.push_back({std::move(action), phase});
}

bool Ui::can_undo() const {
  return kit.platform.has_history() ? kit.platform.can_go(HistoryDirection::back) : session.history().can_undo();
}

bool Ui::can_redo() const {
  return kit.platform.has_history() ? kit.platform.can_go(HistoryDirection::forward) : session.history().can_redo();
}

figure::Look Ui::look() const {
  const Settings& chosen = view_settings();
  const bool turning = memory.drag && memory.drag->hit.turns;
  return {.palette = &theme,
          .type_size = 11.6F,
          .camera = turning ? memory.drag->camera : figure::Camera{chosen.real(view::turn), chosen.real(view::tilt)},
          .heat_maps = chosen.choice(view::surface) == view::SurfaceStyle::heat_map};
}

void Ui::mark_run(Rect& line, int run) const {
  figure::draw_symbol(kit.canvas, figure::run_ink(run), line.take_left(16).centre() - Point{3, 0}, 4, run_colour(run));
}

bool Ui::command_button(Rect area, Command command, Button spec) {
  const session::CommandInfo& info = info_of(command);
  spec.name = info.name;
  if (spec.help.empty()) spec.help = info.label;
  if (!info.shortcut.empty()) spec.help += text::format(" ({})", info.shortcut);
  const bool pressed = button(kit, area, spec);
  if (pressed) request(command);
  return pressed;
}

std::string control_name(Command command) {
  return std::string(info_of(command).name);
}

Choices<const lab::Lab*> lab_choices(const Ui& ui, std::string_view name, const lab::Lab* chosen) {
  Choices<const lab::Lab*> choices(name, chosen);
  for (const lab::Lab* lab : ui.session.labs()) choices.add({lab, lab->key, lab->title});
  return choices;
}

std::string value_of(const session::RunSummary& run, const lab::Metric& metric) {
  const auto found = run.metrics.find(metric.key);
  return found == run.metrics.end() ? "–" : experiment::describe_metric(metric, found->second);
}

void draw_section(Ui& ui, Rect& flow, std::string_view title, std::string_view help) {
  ui.kit.label(flow.take_top(22), title, bold(ui.theme.body()));
  ui.kit.paragraph(flow, help, ui.theme.small());
  flow.top += 8;
}

}  // namespace lateral::ui
