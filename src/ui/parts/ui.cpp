#include "ui/parts/ui.hpp"

#include "experiment/link_text.hpp"
#include "experiment/statistics.hpp"
#include "session/actions.hpp"

namespace lateral::ui {

void Ui::act(std::string_view action, std::string argument, Phase phase) {
  requests.push_back({std::string(action), std::move(argument), phase});
}

void Ui::set(std::string_view key, std::string_view value, Phase phase) {
  act("set", experiment::write_field(key, value), phase);
}

bool Ui::can_travel(int by) const {
  if (kit.platform.has_history()) return kit.platform.can_go(by);
  return by < 0 ? session.can_undo() : session.can_redo();
}

figure::Look Ui::look() const {
  const Settings& chosen = session.view();
  const bool turning = memory.drag && memory.drag->hit.turns;
  return {.palette = &theme,
          .type_size = 11.6F,
          .camera = turning ? memory.drag->camera : figure::Camera{chosen.real(view::turn), chosen.real(view::tilt)},
          .heat_maps = chosen.text(view::surface) == "map"};
}

void Ui::mark_run(Rect& line, int run) const {
  figure::draw_symbol(kit.canvas, figure::run_ink(run), line.take_left(16).centre() - Point{3, 0}, 4, run_colour(run));
}

bool Ui::action_button(Rect area, Button spec) {
  const auto& action = *std::ranges::find(session::actions(), spec.name, &session::Action::name);
  if (spec.help.empty()) spec.help = action.label;
  if (!action.key.empty()) spec.help += text::format(" ({})", action.key);
  const bool pressed = button(kit, area, spec);
  if (pressed) act(spec.name);
  return pressed;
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
