#include "ui/parts/ui.hpp"

#include "experiment/statistics.hpp"
#include "session/actions.hpp"

namespace lateral::ui {

void Ui::request(Expected<session::Action> action, Phase phase) {
  requests.push_back({std::move(action), phase});
}

figure::DrawOptions Ui::figure_style() const {
  const Settings& settings = view_settings();
  const bool turning = state.drag && state.drag->hit.drag_turns_camera;
  return {.palette = &theme,
          .font_size = 11.6F,
          .camera = turning ? state.drag->camera : figure::Camera{settings.real(view::turn), settings.real(view::tilt)},
          .heat_maps = settings.choice(view::surface) == view::SurfaceStyle::heat_map};
}

void Ui::draw_run_symbol(Rect& line, int run) const {
  figure::draw_symbol(toolkit.canvas, figure::run_colour(run), line.take_left(16).centre() - Point{3, 0}, 4,
                      run_colour(run));
}

bool Ui::command_button(Rect area, Command command, Button spec) {
  const session::CommandInfo& info = info_of(command);
  spec.name = info.name;
  if (spec.help.empty()) spec.help = info.label;
  if (!info.shortcut.empty()) spec.help += text::format(" ({})", info.shortcut);
  const bool pressed = button(toolkit, area, spec);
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

std::string metric_text(const session::RunSummary& run, const lab::Metric& metric) {
  const auto found = run.metrics.find(metric.key);
  return found == run.metrics.end() ? "–" : experiment::describe_metric(metric, found->second);
}

void draw_section_heading(Ui& ui, Rect& remaining, std::string_view title, std::string_view help) {
  ui.toolkit.label(remaining.take_top(22), title, bold(ui.theme.body()));
  ui.toolkit.paragraph(remaining, help, ui.theme.small());
  remaining.top += 8;
}

}  // namespace lateral::ui
