#include "experiment/sweep.hpp"
#include "experiment/view_keys.hpp"
#include "session/action_text.hpp"
#include "ui/parts/parameters.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

void draw_choice_row(Ui& ui, Rect& remaining, const Parameter& parameter, ChoiceStyle style,
                     const Choices<Value>& choices) {
  if (const auto picked = choose(ui.toolkit, remaining.take_top(36).inset(0, 3), style, choices)) {
    ui.set({parameter, *picked});
  }
}

void draw_seeds(Ui& ui, Rect& remaining) {
  draw_section_heading(ui, remaining, "Many seeds",
                       "One run may be luck. Repeat it from other random starts to see the spread.");
  const Choices<Value> counts(
      view::seeds.key, ui.view_settings()[view::seeds],
      {{1.0, "1", "One"}, {20.0, "20", "20"}, {100.0, "100", "100"}, {1000.0, "1000", "1,000"}});
  draw_choice_row(ui, remaining, view::seeds, ChoiceStyle::segments, counts);
}

bool can_be_swept(const Ui& ui, const Parameter& parameter) {
  return parameter.timing != Timing::view && parameter.visibility != Visibility::hidden &&
         !std::holds_alternative<TextFormat>(parameter.domain) && ui.player().settings().applies(parameter);
}

/// Draws the controls for one axis of a sweep: the parameter to vary, and the values that it takes.
void draw_variation(Ui& ui, Rect& remaining, const Parameter& axis, std::string_view label_for_none) {
  const std::string& current_text = ui.view_settings().text(axis);
  const experiment::SweepText current = experiment::split_sweep_text(current_text);
  Choices<Value> choices(axis.key, experiment::join_sweep_text({.key = current.key}),
                         {{std::string(), "", label_for_none}});
  choices.unlisted_label = current.key;
  for (const Parameter* parameter : ui.lab().parameters) {
    if (!can_be_swept(ui, *parameter)) continue;
    choices.add({experiment::join_sweep_text({.key = parameter->key}), parameter->key,
                 text::format("{} {}", parameter->label, parameter->symbol)});
  }
  draw_choice_row(ui, remaining, axis, ChoiceStyle::dropdown, choices);
  if (current_text.empty()) return;

  const std::string values = text::join(std::vector<std::string>(current.values.begin(), current.values.end()), " ");
  const Control box{"field:" + choices.name, "Values, with spaces between", Control::Role::field, values,
                    remaining.take_top(32).inset(0, 2)};
  const auto typed = field(ui.toolkit, box, values.empty() ? "Automatic values, or type: 1 2 4" : values, Align::left);
  if (!typed) return;
  // As on the command line, a comma separates values here and is never a decimal mark.
  const std::string without_commas = text::replace_all(*typed, ",", " ");
  experiment::SweepText edited{current.key, text::split(without_commas, ' ')};
  std::erase(edited.values, std::string_view());
  ui.request(session::parse_typed_value(axis, experiment::join_sweep_text(edited)));
}

}  // namespace

void draw_many_runs_tab(Ui& ui, Rect& remaining) {
  draw_seeds(ui, remaining);
  remaining.top += 14;
  draw_section_heading(ui, remaining, "Sweep",
                       "Run to the end for each value of one or two settings. Click a result to open that run.");
  draw_variation(ui, remaining, view::sweep, "Vary nothing");
  if (!ui.view_settings().text(view::sweep).empty()) {
    remaining.top += 6;
    draw_variation(ui, remaining, view::sweep2, "And nothing else");
    remaining.top += 6;
    draw_choice_row(ui, remaining, view::sweep_as, ChoiceStyle::segments, choices_of(ui, view::sweep_as));
  }
  remaining.top += 14;
  draw_section_heading(ui, remaining, "Judged by", experiment::chosen_metric(ui.session.experiment()).help);
  draw_choice_row(ui, remaining, view::metric, ChoiceStyle::dropdown, choices_of(ui, view::metric));
}

}  // namespace lateral::ui
