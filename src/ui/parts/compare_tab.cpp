#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

void draw_run_summary(Ui& ui, Rect& remaining, const session::RunSummary& run) {
  Toolkit& toolkit = ui.toolkit;
  const std::string name(1, run_name(run.index));
  Rect line = remaining.take_top(26);
  ui.draw_run_symbol(line, run.index);
  const Button remove{.name = "remove:" + name, .icon = Icon::close, .help = "Remove run " + name};
  if (run.index > 0 && button(toolkit, line.take_right(26), remove)) ui.request(action::RemoveRun{run.index});
  toolkit.label(line, run.label.empty() ? "a: this run" : run.label, bold(ui.theme.body()));

  remaining.left += 16;
  if (run.index == 0) toolkit.paragraph(remaining, "The settings edit this run.", ui.theme.small());
  if (run.index > 0 && run.differences.empty()) {
    toolkit.paragraph(remaining, "The same as run a. Change a setting to see them part.", ui.theme.small());
  }
  for (const std::string& difference : run.differences) {
    toolkit.paragraph(remaining, difference, coloured(ui.theme.small(), ui.theme.text));
  }
  for (const std::string& remark : run.remarks) toolkit.paragraph(remaining, remark, ui.theme.small());
  remaining.left -= 16;
  remaining.top += 8;
}

void draw_all_metrics(Ui& ui, Rect& remaining) {
  const auto& runs = ui.scheduler().run_summaries();
  for (const lab::Metric& metric : ui.lab().metrics) {
    if (std::ranges::none_of(runs, [&](const auto& run) { return run.metrics.contains(metric.key); })) continue;
    const float top = remaining.top;
    Rect line = remaining.take_top(20);
    Rect values = runs.size() > 1 ? remaining.take_top(18) : line.take_right(64);
    ui.toolkit.label(line, metric.label, ui.theme.small());
    const float width = values.width() / runs.size();
    for (const session::RunSummary& run : runs) {
      const TextStyle type = runs.size() > 1 ? coloured(ui.theme.body(), ui.run_colour(run.index))
                                             : aligned(ui.theme.body(), Align::right);
      ui.toolkit.label(values.take_left(width), metric_text(run, metric), type);
    }
    ui.toolkit.help_on_hover({remaining.left, top, remaining.right, remaining.top}, metric.help);
    remaining.top += 4;
  }
}

}  // namespace

void draw_compare_tab(Ui& ui, Rect& remaining) {
  draw_section_heading(ui, remaining, "Side by side",
                       "Compared runs start from the same weights and see the same samples.");
  for (const session::RunSummary& run : ui.scheduler().run_summaries()) draw_run_summary(ui, remaining, run);
  if (ui.scheduler().run_summaries().size() < max_runs) {
    const auto draw_add_button = [&](Command command, std::string_view label) {
      ui.command_button(remaining.take_top(38).inset(0, 3), command,
                        {.label = std::string(label), .icon = Icon::plus, .style = Button::Style::outlined});
    };
    draw_add_button(Command::add_control_run, ui.lab().control.label);
    draw_add_button(Command::pin_run, "Pin this run");
  }
  remaining.top += 14;
  draw_section_heading(ui, remaining, "Measures", "At the step on screen.");
  draw_all_metrics(ui, remaining);
}

}  // namespace lateral::ui
