#include "session/actions.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {

void draw_shortcuts(Ui& ui) {
  ui.toolkit.dialog(Dialog::shortcuts, "Keyboard shortcuts", 440, [&](Rect& remaining) {
    const auto row = [&](std::string_view label, std::string_view key) {
      Rect line = remaining.take_top(29);
      badge(ui.toolkit, line.take_right(width_of_badge(ui.toolkit, key)), key, ui.theme.muted);
      ui.toolkit.label(line, label, ui.theme.body());
    };
    for (const session::CommandInfo& command : session::all_commands()) {
      if (!command.shortcut.empty()) row(command.label, command.shortcut);
    }
    row("Open a copied link", "Ctrl+V");
    row("Move between controls", "Tab");
    row("Move a slider, turn a surface, point in a figure", "Arrows");
    row("Choose what is pointed at", "Enter");
    row("Leave a control or a dialog", "Escape");
  });
}

}  // namespace lateral::ui
