#include "base/error.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kinds{{
    {"CSV", "A table, for the experts to learn from"},
    {"PNG, JPEG", "A picture, for the masks to learn from"},
    {".lateral", "An experiment; or a saved page or figure"},
    {".md", "A lesson of your own"},
}};

void open_typed(session::Session& session, Platform& platform, Exchange& memory) {
  const Expected<void> opened = platform.open_path(memory.typed).and_then([&](bool was_path) {
    return was_path ? Expected<void>() : session.open(memory.typed, session::WithoutStep::play);
  });
  if (!opened) {
    memory.outcome = {session::Notice::Level::error, opened.error().what()};
    return;
  }
  memory.typed.clear();
  memory.has_opened = true;
}

void draw_entry(Ui& ui, Rect& flow) {
  Exchange& memory = ui.memory.exchange;
  const std::string label = ui.kit.platform.has_picker() ? "A link" : "A link, or a file’s path";
  ui.kit.label(flow.take_top(24), label, bold(ui.theme.body()));
  const Control control{"field:open", label, Control::Role::field, memory.typed, flow.take_top(36)};
  const std::string shown = memory.typed.empty() ? "Paste it here and press Enter" : memory.typed.substr(0, 400);
  if (const auto typed = field(ui.kit, control, shown, Align::left)) {
    memory.typed = text::trim(*typed);
    memory.outcome.reset();
    if (!memory.typed.empty()) {
      ui.afterwards = [&] { open_typed(ui.session, ui.kit.platform, memory); };
    }
  }
  draw_outcome(ui, flow);
}

void draw_files(Ui& ui, Rect& flow) {
  Kit& kit = ui.kit;
  Rect zone = flow.take_top(kit.platform.has_picker() ? 96 : 60);
  kit.canvas.fill(zone, ui.theme.tint, 10);
  zone = zone.inset(14);
  const Button pick{.name = "pick", .label = "Choose a file…", .style = Button::Style::primary};
  if (kit.platform.has_picker() && button(kit, Rect::around(zone.take_top(40).centre(), {150, 36}), pick)) {
    kit.platform.pick_file();
  }
  kit.label(zone, kit.platform.has_picker() ? "or drop one anywhere on the page" : "Drop a file anywhere on the window",
            aligned(ui.theme.body(), Align::centre));
  flow.top += 10;
  for (const auto& [kind, use] : kinds) {
    Rect line = flow.take_top(24);
    kit.label(line.take_left(84), kind, bold(ui.theme.body()));
    kit.label(line, use, coloured(ui.theme.body(), ui.theme.muted));
  }
  draw_remark(ui, flow, "Nothing is uploaded: the file is read on this device.", ui.theme.muted);
}

}  // namespace

void draw_open(Ui& ui) {
  ui.kit.dialog(Dialog::open, "Open", 480, [&](Rect& flow) {
    close_if_opened(ui);
    draw_entry(ui, flow);
    flow.top += 16;
    draw_files(ui, flow);
  });
}

}  // namespace lateral::ui
