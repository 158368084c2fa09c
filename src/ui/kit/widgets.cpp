#include "ui/kit/widgets.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::ui {
namespace {

using Style = Button::Style;
using Role = Control::Role;

constexpr float icon_room = 22;
constexpr float chevron_room = 18;

Type type_of(const Kit& kit, const Button& spec) {
  if (spec.style == Style::chip) return {.size = 12.4F};
  return spec.style == Style::primary || spec.style == Style::inviting ? bold(kit.theme->body()) : kit.theme->body();
}

Control control_of(const Button& spec, Rect area, Role role = Role::button) {
  return {spec.name, spec.label.empty() ? spec.help : spec.label, role, spec.on ? "on" : "", area};
}

/// Draws a button's ground, and returns the colour for what lies on it.
Colour draw_ground(Kit& kit, Rect area, const Button& spec, bool hovered) {
  const Theme& theme = *kit.theme;
  const bool round = spec.style == Style::chip || (spec.style == Style::primary && spec.label.empty());
  const float radius = round ? area.height() / 2 : 8;
  if (spec.style == Style::primary) {
    kit.canvas.fill(area, mix(theme.accent, theme.text, hovered ? 0.2F : 0), radius);
    return theme.on_accent;
  }
  if (spec.on || spec.style == Style::inviting) {
    kit.canvas.fill(area, mix(theme.tint, theme.accent, hovered ? 0.14F : 0.04F), radius);
    return theme.accent;
  }
  if (spec.style != Style::quiet) {
    kit.canvas.fill(area, theme.paper, radius);
    kit.canvas.outline(area, {mix(theme.grid, theme.axis, hovered ? 1 : 0.3F)}, radius);
  } else if (hovered) {
    kit.canvas.fill(area, theme.text.faded(0.06F), radius);
  }
  if (!spec.enabled) return theme.axis;
  return !hovered && (spec.label.empty() || spec.style == Style::chip) ? theme.muted : theme.text;
}

/// Shares an area among options by the widths of their labels, and senses each.
std::optional<std::string> in_a_row(Kit& kit, Rect area, const Choices& choices,
                                    const std::function<Colour(Rect, bool chosen)>& draw_behind) {
  const Type type = aligned(kit.theme->body(), Align::centre);
  float spare = area.width();
  for (const Option& option : choices.options) spare -= kit.canvas.width_of(option.label, bold(type));
  std::optional<std::string> picked;
  for (const Option& option : choices.options) {
    const Rect place = area.take_left(kit.canvas.width_of(option.label, bold(type)) + spare / choices.options.size());
    const bool chosen = option.key == choices.chosen;
    const Colour colour = draw_behind(place, chosen);
    const Touch touch =
        kit.sense({choices.name + "=" + option.key, option.label, Role::toggle, chosen ? "on" : "", place});
    kit.label(place, option.label,
              chosen ? coloured(bold(type), colour) : coloured(type, touch.hovered ? kit.theme->text : colour));
    if (touch.pressed && !chosen) picked = option.key;
  }
  return picked;
}

}  // namespace

float width_of(const Kit& kit, const Button& spec) {
  if (spec.label.empty()) return 32;
  return std::ceil(kit.canvas.width_of(spec.label, type_of(kit, spec))) + 24 +
         (spec.icon == Icon::none ? 0 : icon_room) + (spec.opens ? chevron_room : 0);
}

bool button(Kit& kit, Rect area, const Button& spec) {
  const Touch touch = spec.enabled ? kit.sense(control_of(spec, area)) : Touch{};
  const Colour colour = draw_ground(kit, area, spec, touch.hovered);
  kit.explain(area, spec.help);
  if (spec.label.empty()) {
    draw_icon(kit.canvas, spec.icon, area.centre(), colour);
    return touch.pressed;
  }
  Rect inside = area.inset(11 + (spec.opens ? 0 : std::max(0.0F, area.width() - width_of(kit, spec)) / 2), 0);
  if (spec.icon != Icon::none)
    draw_icon(kit.canvas, spec.icon, inside.take_left(icon_room).centre() - Point{3, 0}, colour);
  if (spec.opens)
    draw_icon(kit.canvas, Icon::down, inside.take_right(chevron_room).centre() + Point{4, 0}, kit.theme->muted);
  kit.label(inside, spec.label, coloured(type_of(kit, spec), colour));
  return touch.pressed;
}

float width_of_segments(const Kit& kit, const Choices& choices) {
  float width = 4;
  for (const Option& option : choices.options) width += kit.canvas.width_of(option.label, bold(kit.theme->body())) + 20;
  return width;
}

std::optional<std::string> segments(Kit& kit, Rect area, const Choices& choices) {
  kit.canvas.fill(area, kit.theme->text.faded(0.06F), 8);
  return in_a_row(kit, area.inset(2), choices, [&](Rect place, bool chosen) {
    if (chosen) kit.card(place, 6);
    return chosen ? kit.theme->text : kit.theme->muted;
  });
}

std::optional<std::string> tabs(Kit& kit, Rect area, const Choices& choices) {
  return in_a_row(kit, area, choices, [&](Rect place, bool chosen) {
    if (chosen) kit.canvas.fill(place.take_bottom(2).inset(6, 0), kit.theme->accent, 0);
    return chosen ? kit.theme->accent : kit.theme->muted;
  });
}

std::optional<std::string> dropdown(Kit& kit, Rect area, const Choices& choices) {
  const auto chosen = std::ranges::find(choices.options, choices.chosen, &Option::key);
  const std::string shown = chosen == choices.options.end() ? choices.chosen : chosen->label;
  if (button(kit, area, {.name = choices.name, .label = shown, .style = Style::outlined, .opens = true})) {
    Kit::open(choices.name);
  }
  float width = area.width();
  for (const Option& option : choices.options) width = std::max(width, width_of(kit, {.label = option.label}) + 40);
  std::optional<std::string> picked;
  kit.menu(choices.name, area, width, [&](Rect& flow) {
    for (const Option& option : choices.options) {
      const bool on = option.key == choices.chosen;
      if (!menu_item(kit, flow, {.name = choices.name + "=" + option.key, .label = option.label, .on = on})) continue;
      if (!on) picked = option.key;
      Kit::close();
    }
  });
  return picked;
}

void choice_card(Kit& kit, Rect area, bool chosen, const Touch& touch) {
  kit.card(area);
  if (chosen || touch.hovered) kit.canvas.outline(area, {kit.theme->accent.faded(chosen ? 1 : 0.5F), 2}, 10);
}

bool menu_item(Kit& kit, Rect& flow, const Button& spec) {
  Rect area = flow.take_top(Kit::by_finger() ? 40 : 32);
  const Touch touch = spec.enabled ? kit.sense(control_of(spec, area)) : Touch{};
  if (touch.hovered) kit.canvas.fill(area, kit.theme->text.faded(0.06F), 7);
  const Colour colour = spec.enabled ? kit.theme->text : kit.theme->axis;
  draw_icon(kit.canvas, spec.on ? Icon::check : spec.icon, area.take_left(32).centre(),
            spec.on ? kit.theme->accent : colour);
  area.right -= 10;
  kit.label(area, spec.label, coloured(kit.theme->body(), colour));
  return touch.pressed;
}

bool toggle(Kit& kit, Rect area, const Button& spec) {
  const Touch touch = kit.sense(control_of(spec, area, Role::toggle));
  kit.explain(area, spec.help);
  const Rect track = Rect::around(area.take_right(32).centre(), {32, 18});
  kit.canvas.fill(track, spec.on ? kit.theme->accent : kit.theme->axis, 9);
  kit.canvas.disc(track.centre() + Point{spec.on ? 7.0F : -7.0F, 0}, 7, kit.theme->paper);
  area.right -= 6;
  kit.label(area, spec.label, kit.theme->body());
  return touch.pressed;
}

std::optional<Slide> slider(Kit& kit, const Control& control, float share) {
  const Theme& theme = *kit.theme;
  // A finger is wider than the knob.
  Control target = control;
  if (Kit::by_finger()) target.area = Rect::around(control.area.centre(), {control.area.width(), 40});
  const Touch touch = kit.sense(target);
  const Rect track = slider_track(control.area);
  std::optional<Slide> slide;
  if (touch.dragged || touch.released) {
    share = std::clamp((Kit::pointer_anywhere().x - track.left) / track.width(), 0.0F, 1.0F);
    slide = {.share = share, .finished = touch.released};
  } else if (const float notches = touch.focused ? Kit::arrows(false).x : 0; notches != 0) {
    slide = {.share = share, .notches = static_cast<int>(notches)};
  }
  const Point knob{track.left + std::clamp(share, 0.0F, 1.0F) * track.width(), track.centre().y};
  kit.canvas.fill(track.inset(-6, 0), mix(theme.grid, theme.axis, 0.2F), 2);
  kit.canvas.fill({track.left - 6, track.top, knob.x, track.bottom}, theme.accent, 2);
  if (touch.hovered || touch.dragged) kit.canvas.disc(knob, 12, theme.accent.faded(0.16F));
  kit.canvas.disc(knob, 7.5F, theme.accent);
  kit.canvas.disc(knob, 5, theme.paper);
  return slide;
}

std::optional<std::string> field(Kit& kit, const Control& control, std::string_view shown, Align align) {
  const Touch touch = kit.entering(control.name) ? Touch{} : kit.sense(control, Cursor::text);
  kit.canvas.fill(control.area, kit.theme->text.faded(touch.hovered ? 0.09F : 0.045F), 6);
  const Colour colour = control.value.empty() ? kit.theme->muted : kit.theme->text;
  const Type type = coloured(aligned(kit.theme->body(), align), colour);
  if (control.role == Role::prose) {
    Rect flow = control.area.inset(7);
    kit.paragraph(flow, shown, type, static_cast<std::size_t>(flow.height() / kit.height_of("x", type, flow.width())));
  } else {
    kit.label(control.area.inset(7, 0), text::replace_all(shown, "\n", " "), type);
  }
  return kit.entry(control, touch.pressed);
}

float width_of_badge(const Kit& kit, std::string_view text, Icon icon) {
  return kit.canvas.width_of(text, bold(kit.theme->small())) + (icon == Icon::none ? 17 : 35);
}

void badge(Kit& kit, Rect area, std::string_view text, Colour colour, Icon icon) {
  area = Rect::around(area.centre(), {area.width(), 22});
  kit.canvas.fill(area, mix(kit.theme->paper, colour, 0.12F), 11);
  area = area.inset(8, 0);
  if (icon != Icon::none) draw_icon(kit.canvas, icon, area.take_left(18).centre() - Point{3, 0}, colour);
  kit.label(area, text, coloured(bold(kit.theme->small()), colour));
}

}  // namespace lateral::ui
