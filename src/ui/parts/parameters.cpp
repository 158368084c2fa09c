#include "ui/parts/parameters.hpp"

#include "experiment/view_keys.hpp"
#include "session/action_text.hpp"
#include "ui/parts/slider_scale.hpp"

namespace lateral::ui {
namespace {

using Role = Control::Role;

/// The metric counts as a choice. It is declared as text only because its options depend on the lab.
bool is_choice(const Parameter& parameter) {
  return std::holds_alternative<Choice>(parameter.domain) || &parameter == &view::metric;
}

Control control_of(const Ui& ui, const Parameter& parameter, Role role, Rect area) {
  return {text::format("{}:{}", role == Role::slider ? "slider" : "field", parameter.key), std::string(parameter.label),
          role, write_value(shown_value(ui.session, parameter)), area};
}

void draw_field(Ui& ui, Rect area, const Parameter& parameter, Align align) {
  const Value& value = shown_value(ui.session, parameter);
  const auto* text_value = std::get_if<std::string>(&value);
  const std::string shown =
      text_value ? text_value->substr(0, max_shown_field_bytes) : describe_value(parameter, value);
  if (const auto typed = field(ui.toolkit, control_of(ui, parameter, Role::field, area), shown, align)) {
    ui.request(session::parse_typed_value(parameter, *typed));
  }
}

void draw_slider(Ui& ui, Rect area, const Parameter& parameter) {
  const SliderScale scale(parameter.domain);
  const double value = std::get<double>(shown_value(ui.session, parameter));
  const auto move = slider(ui.toolkit, control_of(ui, parameter, Role::slider, area), scale.fraction_of(value));
  if (!move) return;
  const double new_value = move->notches != 0 ? scale.next(value, move->notches) : scale.value_at(move->fraction);
  ui.set({parameter, new_value}, move->finished ? Phase::done : Phase::dragging);
}

void draw_choice(Ui& ui, Rect area, const Parameter& parameter) {
  const Choices<Value> choices = choices_of(ui, parameter);
  const bool segments_fit = width_of_segments(ui.toolkit, choices) <= area.width() + 1;
  const ChoiceStyle style = segments_fit ? ChoiceStyle::segments : ChoiceStyle::dropdown;
  if (const auto picked = choose(ui.toolkit, area, style, choices)) ui.set({parameter, *picked});
}

void draw_seed(Ui& ui, Rect area) {
  draw_field(ui, area.take_left(area.width() - 32), seed_parameter, Align::right);
  ui.command_button(area.take_right(30).inset(0, -2), Command::next_seed, {.icon = Icon::dice});
}

void draw_label_and_symbol(Ui& ui, Rect area, const Parameter& parameter) {
  const TextStyle type = bold(ui.theme.body());
  const float symbol = ui.toolkit.canvas.width_of(parameter.symbol, ui.theme.body());
  const float width = std::min(ui.toolkit.canvas.width_of(parameter.label, type), area.width() - symbol - 8);
  ui.toolkit.label(area.take_left(width), parameter.label, type);
  area.left += 6;
  ui.toolkit.label(area, parameter.symbol, coloured(ui.theme.body(), ui.theme.accent));
}

float choice_width(Ui& ui, const Parameter& parameter) {
  const Choices<Value> choices = choices_of(ui, parameter);
  if (const float width = width_of_segments(ui.toolkit, choices); width <= 240) return width;
  float widest = 0;
  for (const OptionList::Item& option : choices.items) {
    widest = std::max(widest, width_of(ui.toolkit, {.label = option.label, .has_chevron = true}));
  }
  return std::min(widest, 200.0F);
}

}  // namespace

Choices<Value> choices_of(const Ui& ui, const Parameter& parameter) {
  const auto choices_among = [&](const auto& options, Value current) {
    Choices<Value> choices(parameter.key, std::move(current));
    for (const auto& option : options) choices.add({std::string(option.key), option.key, option.label});
    return choices;
  };
  if (&parameter == &view::metric) {
    return choices_among(ui.lab().metrics, std::string(experiment::chosen_metric(ui.session.experiment()).key));
  }
  return choices_among(std::get<Choice>(parameter.domain).options, shown_value(ui.session, parameter));
}

void draw_parameter(Ui& ui, Rect& remaining, const Parameter& parameter) {
  Rect line = remaining.take_top(24);
  if (is_choice(parameter)) {
    draw_choice(ui, remaining.take_top(34).inset(0, 2), parameter);
  } else if (std::holds_alternative<TextFormat>(parameter.domain)) {
    draw_field(ui, remaining.take_top(34).inset(0, 2), parameter, Align::left);
  } else if (&parameter == &seed_parameter) {
    draw_seed(ui, line.take_right(130));
  } else {
    const float shown =
        ui.toolkit.canvas.width_of(describe_value(parameter, shown_value(ui.session, parameter)), ui.theme.body());
    draw_field(ui, line.take_right(std::max(60.0F, shown + 16)), parameter, Align::right);
    draw_slider(ui, remaining.take_top(22), parameter);
  }
  draw_label_and_symbol(ui, line, parameter);
  const float help_top = remaining.top;
  if (!ui.toolkit.paragraph(remaining, parameter.help, ui.theme.small(), &parameter == &seed_parameter ? 0 : 2)) {
    ui.toolkit.help_on_hover({remaining.left, help_top, remaining.right, remaining.top}, parameter.help);
    ui.toolkit.help_on_hover(line, parameter.help);
  }
  remaining.top += 10;
}

float width_of_inline_parameter(Ui& ui, const Parameter& parameter) {
  const bool choice = is_choice(parameter);
  return ui.toolkit.canvas.width_of(parameter.label, ui.theme.small()) + 8 +
         (choice ? choice_width(ui, parameter) : 130);
}

void draw_inline_parameter(Ui& ui, Rect area, const Parameter& parameter) {
  const Rect name = area.take_left(ui.toolkit.canvas.width_of(parameter.label, ui.theme.small()) + 8);
  ui.toolkit.label(name, parameter.label, ui.theme.small());
  ui.toolkit.help_on_hover(name, parameter.help);
  if (is_choice(parameter)) {
    draw_choice(ui, area, parameter);
  } else if (std::holds_alternative<TextFormat>(parameter.domain)) {
    draw_field(ui, area, parameter, Align::left);
  } else if (&parameter == &seed_parameter) {
    draw_seed(ui, area);
  } else {
    draw_slider(ui, area.take_left(area.width() - 50).inset(2, 0), parameter);
    draw_field(ui, area.inset(0, 2), parameter, Align::centre);
  }
}

}  // namespace lateral::ui
