#include "session/sharing.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

/// A unit between its neighbours.
void draw_logo(Ui& ui, Rect& area, bool with_name) {
  const Point centre = area.take_left(28).centre();
  ui.kit.canvas.fill(Rect::around(centre, {28, 28}), ui.theme.accent, 8);
  ui.kit.canvas.disc(centre, 4.4F, ui.theme.on_accent);
  for (const float side : {-8.7F, 8.7F})
    ui.kit.canvas.disc(centre + Point{side, 0}, 2.5F, ui.theme.on_accent.faded(0.7F));
  area.left += 9;
  if (with_name) ui.kit.label(area.take_left(72), "Lateral", {.size = 17, .colour = ui.theme.text, .bold = true});
}

void draw_labs(Ui& ui, Rect& area) {
  const auto labs = lab_choices(ui, "lab", &ui.lab());
  if (const auto picked =
          choose(ui.kit, area.take_left(width_of_segments(ui.kit, labs) + 4), ChoiceStyle::segments, labs)) {
    ui.request(action::OpenLab{*picked});
  }
  area.left += 8;
}

void draw_preset(Ui& ui, Rect area) {
  const Button preset{.name = "gallery",
                      .label = std::string(session::description_of(ui.session.experiment()).title),
                      .icon = area.width() > breakpoint::gallery_icon_width ? Icon::gallery : Icon::none,
                      .help = "Choose an experiment",
                      .style = Button::Style::outlined,
                      .opens = true};
  if (button(ui.kit, area, preset)) {
    ui.memory.gallery_lab = &ui.lab();
    ui.request(Command::pause);
    Kit::open_dialog(Dialog::gallery);
  }
}

/// Returns the dialog that the user picked, if any. It cannot be opened from inside the menu, which is closing.
std::optional<Dialog> draw_menu(Ui& ui, Rect opener, bool with_history) {
  Kit& kit = ui.kit;
  if (button(kit, opener, {.name = "menu", .icon = Icon::menu, .help = "More"})) Kit::open_menu("menu");
  std::optional<Dialog> dialog;
  kit.menu("menu", opener, 230, [&](Rect& flow) {
    const auto item = [&](const Button& spec) {
      const bool pressed = menu_item(kit, flow, spec);
      if (pressed) Kit::close();
      return pressed;
    };
    const auto command_item = [&](Command command, Icon icon, bool enabled) {
      const std::string label(info_of(command).label);
      if (item({.name = control_name(command), .label = label, .icon = icon, .enabled = enabled})) ui.request(command);
    };
    const auto switch_item = [&](std::string label, bool is_on, const Setting& when_pressed) {
      const std::string name(when_pressed.address.parameter->key);
      if (item({.name = name, .label = std::move(label), .on = is_on})) ui.set(when_pressed);
    };
    if (item({.name = "open", .label = "Open a link, file or data…"})) ui.memory.exchange.ask_for(Dialog::open);
    if (item({.name = "export", .label = "Export figures and data…"})) ui.memory.exchange.share(SharePage::exports);
    if (with_history) {
      command_item(Command::undo, Icon::undo, ui.can_undo());
      command_item(Command::redo, Icon::redo, ui.can_redo());
      switch_item("Test the paper’s claims", ui.shows_claims(), {view::claims, !ui.shows_claims()});
    }
    const session::Preferences& preferences = ui.session.state().preferences;
    const bool is_dark = preferences.colours == view::ColourScheme::dark;
    switch_item("Dark theme", is_dark, {view::theme, is_dark ? view::ColourScheme::light : view::ColourScheme::dark});
    switch_item("Large type for a projector", preferences.large_type, {view::projector, !preferences.large_type});
    if (item({.name = "shortcuts", .label = "Keyboard shortcuts"})) dialog = Dialog::shortcuts;
    if (item({.name = "about", .label = "About Lateral", .icon = Icon::info})) dialog = Dialog::about;
  });
  return dialog;
}

}  // namespace

void draw_bar(Ui& ui, Rect area, const TopBarStyle& style) {
  Kit& kit = ui.kit;
  kit.canvas.fill(area, ui.theme.paper, 0);
  kit.canvas.fill({area.left, area.bottom - 1, area.right, area.bottom}, ui.theme.grid, 0);

  area = area.inset(style.compact ? 10 : 16, (area.height() - 34) / 2);

  const Button share{.name = "share",
                     .label = "Share",
                     .icon = style.has_icons ? Icon::share : Icon::none,
                     .help = "Copy a link that brings back exactly this",
                     .style = Button::Style::primary};
  const Button claims{.name = "claims",
                      .label = "Claims",
                      .icon = style.has_icons ? Icon::scales : Icon::none,
                      .help = "Put the paper’s claims to the test",
                      .on = ui.shows_claims()};
  const Button lessons{.name = "lessons",
                       .label = "Lessons",
                       .icon = style.compact ? Icon::none : Icon::book,
                       .help = "New here? Take the one-minute tour",
                       .style = Button::Style::inviting};
  // Controls are drawn from left to right, which is the order of the keyboard's focus.
  Rect right = area.take_right(width_of(kit, share) + width_of(kit, lessons) + 50 +
                               (style.has_history_buttons ? width_of(kit, claims) + 76 : 0));
  draw_logo(ui, area, !style.compact);
  if (!style.compact) draw_labs(ui, area);
  const float beside_transport = std::clamp(area.width() - 440, style.compact ? 120.0F : 230.0F, 300.0F);
  draw_preset(ui, area.take_left(style.has_playback ? beside_transport : std::min(area.width(), 320.0F)));
  if (style.has_playback) draw_transport(ui, area.inset(14, 0));

  right.left += 4;
  if (style.has_history_buttons) {
    ui.command_button(right.take_left(34), Command::undo, {.icon = Icon::undo, .enabled = ui.can_undo()});
    ui.command_button(right.take_left(34), Command::redo, {.icon = Icon::redo, .enabled = ui.can_redo()});
    if (button(kit, right.take_left(width_of(kit, claims) + 8).inset(4, 0), claims)) {
      ui.set({view::claims, !claims.on});
    }
  }
  if (button(kit, right.take_left(width_of(kit, lessons) + 4).inset(2, 0), lessons)) Kit::open_dialog(Dialog::lessons);
  if (const auto dialog = draw_menu(ui, right.take_left(34), !style.has_history_buttons)) Kit::open_dialog(*dialog);
  if (button(kit, right.take_right(width_of(kit, share)), share)) ui.memory.exchange.share(SharePage::link);
}

}  // namespace lateral::ui
