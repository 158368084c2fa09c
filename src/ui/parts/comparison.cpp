#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

void draw_run(Ui& ui, Rect& flow, const session::RunSummary& run) {
  Kit& kit = ui.kit;
  const std::string name(1, run_name(run.index));
  Rect line = flow.take_top(26);
  ui.mark_run(line, run.index);
  const Button remove{.name = "remove:" + name, .icon = Icon::close, .help = "Remove run " + name};
  if (run.index > 0 && button(kit, line.take_right(26), remove)) ui.request(action::RemoveRun{run.index});
  kit.label(line, run.label.empty() ? "a: this run" : run.label, bold(ui.theme.body()));

  flow.left += 16;
  if (run.index == 0) kit.paragraph(flow, "The settings edit this run.", ui.theme.small());
  if (run.index > 0 && run.differences.empty()) {
    kit.paragraph(flow, "The same as run a. Change a setting to see them part.", ui.theme.small());
  }
  for (const std::string& difference : run.differences) {
    kit.paragraph(flow, difference, coloured(ui.theme.small(), ui.theme.text));
  }
  for (const std::string& remark : run.remarks) kit.paragraph(flow, remark, ui.theme.small());
  flow.left -= 16;
  flow.top += 8;
}

void draw_all_metrics(Ui& ui, Rect& flow) {
  const auto& runs = ui.scheduler().run_summaries();
  for (const lab::Metric& metric : ui.lab().metrics) {
    if (std::ranges::none_of(runs, [&](const auto& run) { return run.metrics.contains(metric.key); })) continue;
    const float top = flow.top;
    Rect line = flow.take_top(20);
    Rect values = runs.size() > 1 ? flow.take_top(18) : line.take_right(64);
    ui.kit.label(line, metric.label, ui.theme.small());
    const float width = values.width() / runs.size();
    for (const session::RunSummary& run : runs) {
      const Type type = runs.size() > 1 ? coloured(ui.theme.body(), ui.run_colour(run.index))
                                        : aligned(ui.theme.body(), Align::right);
      ui.kit.label(values.take_left(width), value_of(run, metric), type);
    }
    ui.kit.explain({flow.left, top, flow.right, flow.top}, metric.help);
    flow.top += 4;
  }
}

}  // namespace

void draw_comparison(Ui& ui, Rect& flow) {
  draw_section(ui, flow, "Side by side", "Compared runs start from the same weights and see the same samples.");
  for (const session::RunSummary& run : ui.scheduler().run_summaries()) draw_run(ui, flow, run);
  if (ui.scheduler().run_summaries().size() < max_runs) {
    const auto offer = [&](Command command, std::string_view label) {
      ui.command_button(flow.take_top(38).inset(0, 3), command,
                        {.label = std::string(label), .icon = Icon::plus, .style = Button::Style::outlined});
    };
    offer(Command::add_control_run, ui.lab().control.label);
    offer(Command::pin_run, "Pin this run");
  }
  flow.top += 14;
  draw_section(ui, flow, "Measures", "At the step on screen.");
  draw_all_metrics(ui, flow);
}

}  // namespace lateral::ui
