#include "ui/toolkit/widgets.hpp"

#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace lateral::ui {
namespace {

using Style = Button::Style;
using Role = Control::Role;

constexpr float icon_width = 22;
constexpr float chevron_width = 18;

TextStyle type_of(const Toolkit& toolkit, const Button& spec) {
  if (spec.style == Style::chip) return {.size = 12.4F};
  return spec.style == Style::primary || spec.style == Style::tinted ? bold(toolkit.theme->body())
                                                                     : toolkit.theme->body();
}

Control control_of(const Button& spec, Rect area, Role role = Role::button) {
  return {spec.name, spec.label.empty() ? spec.help : spec.label, role, spec.on ? "on" : "", area};
}

/// Draws a button's background, and returns the colour for its icon and label.
Colour draw_button_background(Toolkit& toolkit, Rect area, const Button& spec, bool hovered) {
  const Theme& theme = *toolkit.theme;
  const bool is_round = spec.style == Style::chip || (spec.style == Style::primary && spec.label.empty());
  const float radius = is_round ? area.height() / 2 : 8;
  if (spec.style == Style::primary) {
    toolkit.canvas.fill(area, mix(theme.accent, theme.text, hovered ? 0.2F : 0), radius);
    return theme.on_accent;
  }
  if (spec.on || spec.style == Style::tinted) {
    toolkit.canvas.fill(area, mix(theme.tint, theme.accent, hovered ? 0.14F : 0.04F), radius);
    return theme.accent;
  }
  if (spec.style != Style::quiet) {
    toolkit.canvas.fill(area, theme.paper, radius);
    toolkit.canvas.outline(area, {mix(theme.grid, theme.axis, hovered ? 1 : 0.3F)}, radius);
  } else if (hovered) {
    toolkit.canvas.fill(area, theme.text.faded(0.06F), radius);
  }
  if (!spec.enabled) return theme.axis;
  return !hovered && (spec.label.empty() || spec.style == Style::chip) ? theme.muted : theme.text;
}

}  // namespace

float width_of(const Toolkit& toolkit, const Button& spec) {
  if (spec.label.empty()) return 32;
  return std::ceil(toolkit.canvas.width_of(spec.label, type_of(toolkit, spec))) + 24 +
         (spec.icon == Icon::none ? 0 : icon_width) + (spec.has_chevron ? chevron_width : 0);
}

bool button(Toolkit& toolkit, Rect area, const Button& spec) {
  const Interaction interaction = spec.enabled ? toolkit.add_control(control_of(spec, area)) : Interaction{};
  const Colour colour = draw_button_background(toolkit, area, spec, interaction.hovered);
  toolkit.help_on_hover(area, spec.help);
  if (spec.label.empty()) {
    draw_icon(toolkit.canvas, spec.icon, area.centre(), colour);
    return interaction.pressed;
  }
  Rect inside = area.inset(11 + (spec.has_chevron ? 0 : std::max(0.0F, area.width() - width_of(toolkit, spec)) / 2), 0);
  if (spec.icon != Icon::none) {
    draw_icon(toolkit.canvas, spec.icon, inside.take_left(icon_width).centre() - Point{3, 0}, colour);
  }
  if (spec.has_chevron)
    draw_icon(toolkit.canvas, Icon::down, inside.take_right(chevron_width).centre() + Point{4, 0},
              toolkit.theme->muted);
  toolkit.label(inside, spec.label, coloured(type_of(toolkit, spec), colour));
  return interaction.pressed;
}

void choice_card(Toolkit& toolkit, Rect area, bool chosen, const Interaction& interaction) {
  toolkit.card_background(area);
  if (chosen || interaction.hovered) {
    toolkit.canvas.outline(area, {toolkit.theme->accent.faded(chosen ? 1 : 0.5F), 2}, 10);
  }
}

bool menu_item(Toolkit& toolkit, Rect& remaining, const Button& spec) {
  Rect area = remaining.take_top(Toolkit::is_touch_input() ? 40 : 32);
  const Interaction interaction = spec.enabled ? toolkit.add_control(control_of(spec, area)) : Interaction{};
  if (interaction.hovered) toolkit.canvas.fill(area, toolkit.theme->text.faded(0.06F), 7);
  const Colour colour = spec.enabled ? toolkit.theme->text : toolkit.theme->axis;
  draw_icon(toolkit.canvas, spec.on ? Icon::check : spec.icon, area.take_left(32).centre(),
            spec.on ? toolkit.theme->accent : colour);
  area.right -= 10;
  toolkit.label(area, spec.label, coloured(toolkit.theme->body(), colour));
  return interaction.pressed;
}

bool toggle(Toolkit& toolkit, Rect area, const Button& spec) {
  const Interaction interaction = toolkit.add_control(control_of(spec, area, Role::toggle));
  toolkit.help_on_hover(area, spec.help);
  const Rect track = Rect::around(area.take_right(32).centre(), {32, 18});
  toolkit.canvas.fill(track, spec.on ? toolkit.theme->accent : toolkit.theme->axis, 9);
  toolkit.canvas.disc(track.centre() + Point{spec.on ? 7.0F : -7.0F, 0}, 7, toolkit.theme->paper);
  area.right -= 6;
  toolkit.label(area, spec.label, toolkit.theme->body());
  return interaction.pressed;
}

std::optional<SliderMove> slider(Toolkit& toolkit, const Control& control, float fraction) {
  const Theme& theme = *toolkit.theme;
  // A finger is less precise than a mouse, so the area that responds to it is higher.
  Control target = control;
  if (Toolkit::is_touch_input()) target.area = Rect::around(control.area.centre(), {control.area.width(), 40});
  const Interaction interaction = toolkit.add_control(target);
  const Rect track = slider_track(control.area);
  std::optional<SliderMove> move;
  if (interaction.dragged || interaction.released) {
    fraction = std::clamp((Toolkit::pointer_position().x - track.left) / track.width(), 0.0F, 1.0F);
    move = {.fraction = fraction, .finished = interaction.released};
  } else if (const float notches = interaction.focused ? Toolkit::take_arrow_keys(false).x : 0; notches != 0) {
    move = {.fraction = fraction, .notches = static_cast<int>(notches)};
  }
  const Point knob{track.left + std::clamp(fraction, 0.0F, 1.0F) * track.width(), track.centre().y};
  toolkit.canvas.fill(track.inset(-6, 0), mix(theme.grid, theme.axis, 0.2F), 2);
  toolkit.canvas.fill({track.left - 6, track.top, knob.x, track.bottom}, theme.accent, 2);
  if (interaction.hovered || interaction.dragged) toolkit.canvas.disc(knob, 12, theme.accent.faded(0.16F));
  toolkit.canvas.disc(knob, 7.5F, theme.accent);
  toolkit.canvas.disc(knob, 5, theme.paper);
  return move;
}

namespace {

std::optional<TextChange> draw_field_and_edit(Toolkit& toolkit, const Control& control, std::string_view shown,
                                              Align align) {
  const Interaction interaction =
      toolkit.is_editing(control.name) ? Interaction{} : toolkit.add_control(control, Cursor::text);
  toolkit.canvas.fill(control.area, toolkit.theme->text.faded(interaction.hovered ? 0.09F : 0.045F), 6);
  const Colour colour = control.value.empty() ? toolkit.theme->muted : toolkit.theme->text;
  const TextStyle type = coloured(aligned(toolkit.theme->body(), align), colour);
  if (control.role == Role::prose) {
    Rect remaining = control.area.inset(7);
    toolkit.paragraph(remaining, shown, type,
                      static_cast<std::size_t>(remaining.height() / toolkit.height_of("x", type, remaining.width())));
  } else {
    toolkit.label(control.area.inset(7, 0), text::replace_all(shown, "\n", " "), type);
  }
  return toolkit.edit_text(control, interaction.pressed);
}

}  // namespace

std::optional<std::string> field(Toolkit& toolkit, const Control& control, std::string_view shown, Align align) {
  return draw_field_and_edit(toolkit, control, shown, align).transform([](TextChange change) {
    return std::move(change.text);
  });
}

std::optional<TextChange> free_text_field(Toolkit& toolkit, const Control& control, std::string_view hint) {
  std::string shown =
      control.value.empty() ? std::string(hint) : text::shortened(control.value, 4 * max_shown_field_bytes);
  if (!toolkit.canvas.can_draw(shown)) shown = "Kept as you typed it, in letters that this box lacks";
  return draw_field_and_edit(toolkit, control, shown, Align::left);
}

float width_of_badge(const Toolkit& toolkit, std::string_view text, Icon icon) {
  return toolkit.canvas.width_of(text, bold(toolkit.theme->small())) + (icon == Icon::none ? 17 : 35);
}

void badge(Toolkit& toolkit, Rect area, std::string_view text, Colour colour, Icon icon) {
  area = Rect::around(area.centre(), {area.width(), 22});
  toolkit.canvas.fill(area, mix(toolkit.theme->paper, colour, 0.12F), 11);
  area = area.inset(8, 0);
  if (icon != Icon::none) draw_icon(toolkit.canvas, icon, area.take_left(18).centre() - Point{3, 0}, colour);
  toolkit.label(area, text, coloured(bold(toolkit.theme->small()), colour));
}

}  // namespace lateral::ui
