#include "session/action_text.hpp"
#include "session/controls.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

void draw_assignment_field(Ui& ui, Rect& remaining, const Parameter& parameter, const std::string& current_text,
                           Control::Role role, std::string_view hint) {
  ui.toolkit.label(remaining.take_top(24), parameter.label, bold(ui.theme.body()));
  Control control{text::format("field:{}", parameter.key), std::string(parameter.label), role, current_text,
                  remaining.take_top(role == Control::Role::prose ? 70 : 34)};
  control.max_bytes = std::get<TextFormat>(parameter.domain).max_bytes;
  if (const auto change = free_text_field(ui.toolkit, control, hint)) {
    // All the keystrokes of one edit are one entry in the undo history, as the moves of one drag are.
    ui.request(session::parse_typed_value(parameter, text::trim(change->text)),
               change->finished ? Phase::done : Phase::dragging);
  }
  remaining.top += 10;
}

void draw_offered_controls(Ui& ui, Rect& remaining) {
  Rect line = remaining.take_top(28);
  const bool offers_all = ui.assignment().controls.empty();
  const Button toggle_all{.name = offers_all ? "offer-none" : "offer-all",
                          .label = offers_all ? "Hide all" : "Show all",
                          .style = Button::Style::outlined};
  if (button(ui.toolkit, line.take_right(width_of(ui.toolkit, toggle_all)), toggle_all)) {
    ui.set({view::controls, std::string(offers_all ? view::no_controls : "")});
  }
  ui.toolkit.label(line, "Controls that students see", bold(ui.theme.body()));

  auto controls = session::hideable_controls(ui.lab());
  std::erase_if(controls, [&](const Parameter* control) { return !ui.player().settings().applies(*control); });
  std::vector<Button> chips;
  for (const Parameter* control : controls) {
    const bool shown = session::is_offered(ui.assignment(), *control);
    chips.push_back({.name = text::format("offer:{}", control->key),
                     .label = std::string(control->label),
                     .icon = shown ? Icon::check : Icon::close,
                     .style = Button::Style::chip,
                     .on = shown});
  }
  if (const auto pressed = draw_wrapped_buttons(ui, remaining, chips, 28)) {
    ui.set({view::controls, session::controls_with(ui.session.state(), *controls[*pressed], !chips[*pressed].on)});
  }
}

}  // namespace

void draw_class_page(Ui& ui, Rect& remaining) {
  draw_assignment_field(ui, remaining, view::title, ui.assignment().title, Control::Role::field,
                        "A heading for the class, if you want one");
  draw_assignment_field(ui, remaining, view::question, ui.assignment().question, Control::Role::prose,
                        "What should students try, and explain?");
  draw_offered_controls(ui, remaining);
  remaining.top += 6;
}

}  // namespace lateral::ui
