#include "session/sharing.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

/// Draws the logo, which shows a unit between its two neighbours.
void draw_logo(Ui& ui, Rect& area, bool with_name) {
  const Point centre = area.take_left(28).centre();
  ui.toolkit.canvas.fill(Rect::around(centre, {28, 28}), ui.theme.accent, 8);
  ui.toolkit.canvas.disc(centre, 4.4F, ui.theme.on_accent);
  for (const float side : {-8.7F, 8.7F}) {
    ui.toolkit.canvas.disc(centre + Point{side, 0}, 2.5F, ui.theme.on_accent.faded(0.7F));
  }
  area.left += 9;
  if (with_name) ui.toolkit.label(area.take_left(72), "Lateral", {.size = 17, .colour = ui.theme.text, .bold = true});
}

void draw_lab_switch(Ui& ui, Rect& area) {
  const auto labs = lab_choices(ui, "lab", &ui.lab());
  if (const auto picked =
          choose(ui.toolkit, area.take_left(width_of_segments(ui.toolkit, labs) + 4), ChoiceStyle::segments, labs)) {
    ui.request(action::OpenLab{*picked});
  }
  area.left += 8;
}

void draw_gallery_button(Ui& ui, Rect area) {
  const Button preset{.name = "gallery",
                      .label = std::string(session::description_of(ui.session.experiment()).title),
                      .icon = area.width() > breakpoint::gallery_icon_width ? Icon::gallery : Icon::none,
                      .help = "Choose an experiment",
                      .style = Button::Style::outlined,
                      .has_chevron = true};
  if (button(ui.toolkit, area, preset)) {
    ui.state.gallery_lab = &ui.lab();
    ui.request(Command::pause);
    Toolkit::open_dialog(Dialog::gallery);
  }
}

/// Returns the dialog that the user picked, if any. It cannot be opened from inside the menu, which is closing.
std::optional<Dialog> draw_menu(Ui& ui, Rect opener, bool with_history_items) {
  Toolkit& toolkit = ui.toolkit;
  if (button(toolkit, opener, {.name = "menu", .icon = Icon::menu, .help = "More"})) Toolkit::open_menu("menu");
  std::optional<Dialog> dialog;
  toolkit.menu("menu", opener, 230, [&](Rect& remaining) {
    const auto item = [&](const Button& spec) {
      const bool pressed = menu_item(toolkit, remaining, spec);
      if (pressed) Toolkit::close_popup();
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
    if (item({.name = "open", .label = "Open a link, file or data…"})) ui.state.dialogs.request_dialog(Dialog::open);
    if (item({.name = "export", .label = "Export figures and data…"})) {
      ui.state.dialogs.request_share(SharePage::exports);
    }
    const session::WorkStore& store = ui.session.work_store();
    const bool has_answers = !store.current().for_hand_in().answers.empty();
    if (has_answers && !ui.session.received()) command_item(Command::hand_in, Icon::none, true);
    if (has_answers || !store.others().empty()) command_item(Command::list_stored_work, Icon::none, true);
    if (with_history_items) {
      command_item(Command::undo, Icon::undo, ui.session.history().can_undo());
      command_item(Command::redo, Icon::redo, ui.session.history().can_redo());
      switch_item("Test the paper’s claims", ui.shows_claims(), {view::claims, !ui.shows_claims()});
    }
    const session::Preferences& preferences = ui.session.preferences();
    const bool is_dark = preferences.colours == view::ColourScheme::dark;
    switch_item("Dark theme", is_dark, {view::theme, is_dark ? view::ColourScheme::light : view::ColourScheme::dark});
    switch_item("Large type for a projector", preferences.large_type, {view::projector, !preferences.large_type});
    if (item({.name = "shortcuts", .label = "Keyboard shortcuts"})) dialog = Dialog::shortcuts;
    if (item({.name = "about", .label = "About Lateral", .icon = Icon::info})) dialog = Dialog::about;
  });
  return dialog;
}

}  // namespace

void draw_top_bar(Ui& ui, Rect area, const TopBarStyle& style) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.canvas.fill(area, ui.theme.paper, 0);
  toolkit.canvas.fill({area.left, area.bottom - 1, area.right, area.bottom}, ui.theme.grid, 0);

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
                       .style = Button::Style::tinted};
  // The space at the right is only reserved here. Controls are drawn from left to right, because Tab visits them in the
  // order in which they are drawn.
  Rect right = area.take_right(width_of(toolkit, share) + width_of(toolkit, lessons) + 50 +
                               (style.has_history_buttons ? width_of(toolkit, claims) + 76 : 0));
  draw_logo(ui, area, !style.compact);
  if (!style.compact) draw_lab_switch(ui, area);
  const float width_beside_playback = std::clamp(area.width() - 440, style.compact ? 120.0F : 230.0F, 300.0F);
  draw_gallery_button(ui, area.take_left(style.has_playback ? width_beside_playback : std::min(area.width(), 320.0F)));
  if (style.has_playback) draw_playback_controls(ui, area.inset(14, 0));

  right.left += 4;
  if (style.has_history_buttons) {
    ui.command_button(right.take_left(34), Command::undo,
                      {.icon = Icon::undo, .enabled = ui.session.history().can_undo()});
    ui.command_button(right.take_left(34), Command::redo,
                      {.icon = Icon::redo, .enabled = ui.session.history().can_redo()});
    if (button(toolkit, right.take_left(width_of(toolkit, claims) + 8).inset(4, 0), claims)) {
      ui.set({view::claims, !claims.on});
    }
  }
  if (button(toolkit, right.take_left(width_of(toolkit, lessons) + 4).inset(2, 0), lessons)) {
    Toolkit::open_dialog(Dialog::lessons);
  }
  if (const auto dialog = draw_menu(ui, right.take_left(34), !style.has_history_buttons)) Toolkit::open_dialog(*dialog);
  if (button(toolkit, right.take_right(width_of(toolkit, share)), share)) {
    ui.state.dialogs.request_share(SharePage::link);
  }
}

}  // namespace lateral::ui
