#include "ui/parts/dialogs.hpp"

#include "ui/parts/parts.hpp"

namespace lateral::ui {

using session::Notice;

void draw_share_and_open_dialogs(Ui& ui) {
  if (const auto requested = std::exchange(ui.state.dialogs.requested_dialog, std::nullopt)) {
    ui.request(Command::pause);
    Toolkit::open_dialog(*requested);
  }
  draw_share(ui);
  draw_qr_code(ui);
  draw_open(ui);
  draw_table_choice(ui);
  if (ui.state.dialogs.requested_dialog) ui.toolkit.needs_relayout = true;
}

void close_if_opened(Ui& ui) {
  if (!ui.state.dialogs.opened_something) return;
  Toolkit::close_popup();
  ui.toolkit.needs_relayout = true;
}

void save_file(Ui& ui, const std::string& name, const std::function<std::string()>& bytes) {
  try {
    ui.state.dialogs.outcome = {Notice::Level::note, ui.toolkit.platform.save_file(name, bytes())};
    ui.state.dialogs.saved_file_name = name;
  } catch (const std::runtime_error& problem) {
    ui.state.dialogs.outcome = {Notice::Level::error, problem.what()};
  }
}

void draw_outcome(Ui& ui, Rect& remaining) {
  const std::optional<Notice>& outcome = ui.state.dialogs.outcome;
  if (!outcome) return;
  const Colour colour = outcome->level == Notice::Level::error ? ui.theme.danger : ui.theme.good;
  remaining.top += 10;
  ui.toolkit.status_paragraph(remaining, "outcome", outcome->text, coloured(ui.theme.body(), colour));
}

void draw_note(Ui& ui, Rect& remaining, std::string_view text, Colour colour) {
  remaining.top += 10;
  ui.toolkit.paragraph(remaining, text, coloured(ui.theme.body(), colour));
}

std::optional<std::size_t> draw_wrapped_buttons(Ui& ui, Rect& remaining, std::span<const Button> buttons,
                                                float height) {
  constexpr float gap = 6;
  std::optional<std::size_t> pressed;
  Rect line;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const float width = std::min(width_of(ui.toolkit, buttons[i]), remaining.width());
    if (width > line.width()) line = remaining.take_top(height + gap).take_bottom(height);
    if (button(ui.toolkit, line.take_left(width), buttons[i])) pressed = i;
    line.left += gap;
  }
  return pressed;
}

}  // namespace lateral::ui
