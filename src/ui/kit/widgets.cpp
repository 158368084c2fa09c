#include "ui/kit/widgets.hpp"

#include <cmath>
#include <utility>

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

std::string option_name(const OptionList& list, const OptionList::Item& item) {
  return list.name + "=" + item.key;
}

/// Lays the options out in a row. `draw_background` returns the colour for an option's label.
std::optional<std::size_t> option_row(Kit& kit, Rect area, const OptionList& list,
                                      const std::function<Colour(Rect, bool chosen)>& draw_background) {
  const Type type = aligned(kit.theme->body(), Align::centre);
  float spare_width = area.width();
  for (const OptionList::Item& item : list.items) spare_width -= kit.canvas.width_of(item.label, bold(type));
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const OptionList::Item& item = list.items[i];
    const Rect cell = area.take_left(kit.canvas.width_of(item.label, bold(type)) + spare_width / list.items.size());
    const bool chosen = list.chosen == i;
    const Colour colour = draw_background(cell, chosen);
    const Touch touch = kit.sense({option_name(list, item), item.label, Role::toggle, chosen ? "on" : "", cell});
    kit.label(cell, item.label,
              chosen ? coloured(bold(type), colour) : coloured(type, touch.hovered ? kit.theme->text : colour));
    if (touch.pressed && !chosen) picked = i;
  }
  return picked;
}

std::optional<std::size_t> segments(Kit& kit, Rect area, const OptionList& list) {
  kit.canvas.fill(area, kit.theme->text.faded(0.06F), 8);
  return option_row(kit, area.inset(2), list, [&](Rect cell, bool chosen) {
    if (chosen) kit.card(cell, 6);
    return chosen ? kit.theme->text : kit.theme->muted;
  });
}

std::optional<std::size_t> tabs(Kit& kit, Rect area, const OptionList& list) {
  return option_row(kit, area, list, [&](Rect cell, bool chosen) {
    if (chosen) kit.canvas.fill(cell.take_bottom(2).inset(6, 0), kit.theme->accent, 0);
    return chosen ? kit.theme->accent : kit.theme->muted;
  });
}

std::optional<std::size_t> dropdown(Kit& kit, Rect area, const OptionList& list) {
  const std::string& label = list.chosen ? list.items[*list.chosen].label : list.unlisted_label;
  if (button(kit, area, {.name = list.name, .label = label, .style = Style::outlined, .opens = true})) {
    Kit::open_menu(list.name);
  }
  float width = area.width();
  for (const OptionList::Item& item : list.items) width = std::max(width, width_of(kit, {.label = item.label}) + 40);
  std::optional<std::size_t> picked;
  kit.menu(list.name, area, width, [&](Rect& flow) {
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const OptionList::Item& item = list.items[i];
      const bool chosen = list.chosen == i;
      if (!menu_item(kit, flow, {.name = option_name(list, item), .label = item.label, .on = chosen})) continue;
      if (!chosen) picked = i;
      Kit::close();
    }
  });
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

float width_of_segments(const Kit& kit, const OptionList& list) {
  float width = 4;
  for (const OptionList::Item& item : list.items)
    width += kit.canvas.width_of(item.label, bold(kit.theme->body())) + 20;
  return width;
}

std::optional<std::size_t> choose_index(Kit& kit, Rect area, ChoiceStyle style, const OptionList& list) {
  switch (style) {
    case ChoiceStyle::segments: return segments(kit, area, list);
    case ChoiceStyle::tabs: return tabs(kit, area, list);
    case ChoiceStyle::dropdown: return dropdown(kit, area, list);
  }
  std::unreachable();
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
