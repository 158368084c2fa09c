#include "ui/toolkit/choices.hpp"

#include <utility>

#include "ui/toolkit/widgets.hpp"

namespace lateral::ui {
namespace {

std::string option_name(const OptionList& list, const OptionList::Item& item) {
  return list.name + "=" + item.key;
}

/// Lays the options out in a row. `draw_background` returns the colour for an option's label.
std::optional<std::size_t> option_row(Toolkit& toolkit, Rect area, const OptionList& list,
                                      const std::function<Colour(Rect, bool chosen)>& draw_background) {
  const TextStyle type = aligned(toolkit.theme->body(), Align::centre);
  float spare_width = area.width();
  for (const OptionList::Item& item : list.items) spare_width -= toolkit.canvas.width_of(item.label, bold(type));
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const OptionList::Item& item = list.items[i];
    const Rect cell = area.take_left(toolkit.canvas.width_of(item.label, bold(type)) + spare_width / list.items.size());
    const bool chosen = list.chosen == i;
    const Colour colour = draw_background(cell, chosen);
    const Interaction interaction =
        toolkit.add_control({option_name(list, item), item.label, Control::Role::toggle, chosen ? "on" : "", cell});
    toolkit.label(
        cell, item.label,
        chosen ? coloured(bold(type), colour) : coloured(type, interaction.hovered ? toolkit.theme->text : colour));
    if (interaction.pressed && !chosen) picked = i;
  }
  return picked;
}

std::optional<std::size_t> segments(Toolkit& toolkit, Rect area, const OptionList& list) {
  toolkit.canvas.fill(area, toolkit.theme->text.faded(0.06F), 8);
  return option_row(toolkit, area.inset(2), list, [&](Rect cell, bool chosen) {
    if (chosen) toolkit.card_background(cell, 6);
    return chosen ? toolkit.theme->text : toolkit.theme->muted;
  });
}

std::optional<std::size_t> tabs(Toolkit& toolkit, Rect area, const OptionList& list) {
  return option_row(toolkit, area, list, [&](Rect cell, bool chosen) {
    if (chosen) toolkit.canvas.fill(cell.take_bottom(2).inset(6, 0), toolkit.theme->accent, 0);
    return chosen ? toolkit.theme->accent : toolkit.theme->muted;
  });
}

std::optional<std::size_t> dropdown(Toolkit& toolkit, Rect area, const OptionList& list) {
  const std::string& label = list.chosen ? list.items[*list.chosen].label : list.unlisted_label;
  if (button(toolkit, area,
             {.name = list.name, .label = label, .style = Button::Style::outlined, .has_chevron = true})) {
    Toolkit::open_menu(list.name);
  }
  float width = area.width();
  for (const OptionList::Item& item : list.items) {
    width = std::max(width, width_of(toolkit, {.label = item.label}) + 40);
  }
  std::optional<std::size_t> picked;
  toolkit.menu(list.name, area, width, [&](Rect& remaining) {
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const OptionList::Item& item = list.items[i];
      const bool chosen = list.chosen == i;
      if (!menu_item(toolkit, remaining, {.name = option_name(list, item), .label = item.label, .on = chosen})) {
        continue;
      }
      if (!chosen) picked = i;
      Toolkit::close_popup();
    }
  });
  return picked;
}

}  // namespace

float width_of_segments(const Toolkit& toolkit, const OptionList& list) {
  float width = 4;
  for (const OptionList::Item& item : list.items) {
    width += toolkit.canvas.width_of(item.label, bold(toolkit.theme->body())) + 20;
  }
  return width;
}

std::optional<std::size_t> choose_index(Toolkit& toolkit, Rect area, ChoiceStyle style, const OptionList& list) {
  switch (style) {
    case ChoiceStyle::segments: return segments(toolkit, area, list);
    case ChoiceStyle::tabs: return tabs(toolkit, area, list);
    case ChoiceStyle::dropdown: return dropdown(toolkit, area, list);
  }
  std::unreachable();
}

}  // namespace lateral::ui
