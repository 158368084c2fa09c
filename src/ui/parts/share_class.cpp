#include "session/action_text.hpp"
#include "session/controls.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

void draw_words(Ui& ui, Rect& flow, const Parameter& parameter, const std::string& words, Control::Role role,
                std::string_view hint) {
  ui.kit.label(flow.take_top(24), parameter.label, bold(ui.theme.body()));
  const Control control{text::format("field:{}", parameter.key), std::string(parameter.label), role, words,
                        flow.take_top(role == Control::Role::prose ? 70 : 34)};
  std::string_view shown = words.empty() ? hint : words;
  if (!ui.kit.canvas.can_draw(shown)) shown = "Kept as you typed it, in letters that this box lacks";
  if (const auto typed = field(ui.kit, control, shown, Align::left)) {
    ui.request(session::parse_typed_value(parameter, text::trim(*typed)));
  }
  flow.top += 10;
}

void draw_controls(Ui& ui, Rect& flow) {
  Rect line = flow.take_top(28);
  const bool all = ui.assignment().controls.empty();
  const Button whole{.name = all ? "offer-none" : "offer-all",
                     .label = all ? "Hide all" : "Show all",
                     .style = Button::Style::outlined};
  if (button(ui.kit, line.take_right(width_of(ui.kit, whole)), whole)) {
    ui.set({view::controls, std::string(all ? view::no_controls : "")});
  }
  ui.kit.label(line, "Controls that students see", bold(ui.theme.body()));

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
  if (const auto pressed = draw_wrapped(ui, flow, chips, 28)) {
    ui.set({view::controls, session::controls_with(ui.session.state(), *controls[*pressed], !chips[*pressed].on)});
  }
}

}  // namespace

void draw_class_page(Ui& ui, Rect& flow) {
  draw_words(ui, flow, view::title, ui.assignment().title, Control::Role::field,
             "A heading for the class, if you want one");
  draw_words(ui, flow, view::question, ui.assignment().question, Control::Role::prose,
             "What should students try, and explain?");
  draw_controls(ui, flow);
  flow.top += 6;
}

}  // namespace lateral::ui
