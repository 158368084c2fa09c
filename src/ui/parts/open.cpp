#include "base/error.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> file_kinds{{
    {"CSV", "A table, for the experts to learn from"},
    {"PNG, JPEG", "A picture, for the masks to learn from"},
    {".lateral", "An experiment or a hand-in; or a saved page"},
    {".md", "A lesson of your own"},
}};

void open_typed(session::Session& session, Platform& platform, DialogState& dialogs) {
  const Expected<void> opened = platform.open_path(dialogs.open_text).and_then([&](bool was_path) {
    return was_path ? Expected<void>() : session.open(dialogs.open_text, session::WithoutStep::play);
  });
  if (!opened) {
    dialogs.outcome = {session::Notice::Level::error, opened.error().what()};
    return;
  }
  dialogs.open_text.clear();
  dialogs.opened_something = true;
}

void draw_link_field(Ui& ui, Rect& remaining) {
  DialogState& dialogs = ui.state.dialogs;
  const std::string label = ui.toolkit.platform.has_file_picker() ? "A link" : "A link, or a file’s path";
  ui.toolkit.label(remaining.take_top(24), label, bold(ui.theme.body()));
  const Control control{"field:open", label, Control::Role::field, dialogs.open_text, remaining.take_top(36)};
  const std::string shown =
      dialogs.open_text.empty() ? "Paste it here and press Enter" : dialogs.open_text.substr(0, max_shown_field_bytes);
  if (const auto typed = field(ui.toolkit, control, shown, Align::left)) {
    dialogs.open_text = text::trim(*typed);
    dialogs.outcome.reset();
    if (!dialogs.open_text.empty()) {
      ui.after_frame = [&] { open_typed(ui.session, ui.toolkit.platform, dialogs); };
    }
  }
  draw_outcome(ui, remaining);
}

void draw_drop_zone(Ui& ui, Rect& remaining) {
  Toolkit& toolkit = ui.toolkit;
  Rect zone = remaining.take_top(toolkit.platform.has_file_picker() ? 96 : 60);
  toolkit.canvas.fill(zone, ui.theme.tint, 10);
  zone = zone.inset(14);
  const Button pick{.name = "pick", .label = "Choose a file…", .style = Button::Style::primary};
  if (toolkit.platform.has_file_picker() &&
      button(toolkit, Rect::around(zone.take_top(40).centre(), {150, 36}), pick)) {
    toolkit.platform.pick_file();
  }
  toolkit.label(
      zone,
      toolkit.platform.has_file_picker() ? "or drop one anywhere on the page" : "Drop a file anywhere on the window",
      aligned(ui.theme.body(), Align::centre));
  remaining.top += 10;
  for (const auto& [kind, use] : file_kinds) {
    Rect line = remaining.take_top(24);
    toolkit.label(line.take_left(84), kind, bold(ui.theme.body()));
    toolkit.label(line, use, coloured(ui.theme.body(), ui.theme.muted));
  }
  draw_note(ui, remaining, "Nothing is uploaded: the file is read on this device.", ui.theme.muted);
}

}  // namespace

void draw_open(Ui& ui) {
  ui.toolkit.dialog(Dialog::open, "Open", 480, [&](Rect& remaining) {
    close_if_opened(ui);
    draw_link_field(ui, remaining);
    remaining.top += 16;
    draw_drop_zone(ui, remaining);
  });
}

}  // namespace lateral::ui
