#include "ui/parts/dialogs.hpp"

#include "ui/parts/parts.hpp"

namespace lateral::ui {

using session::Notice;

void draw_link_and_file_dialogs(Ui& ui) {
  if (const auto requested = std::exchange(ui.state.dialogs.requested_dialog, std::nullopt)) {
    ui.request(Command::pause);
    Toolkit::open_dialog(*requested);
  }
  draw_share(ui);
  draw_qr_code(ui);
  draw_open(ui);
  draw_table_choice(ui);
  draw_hand_in(ui);
  draw_stored_work(ui);
  draw_received_hand_in(ui);
  if (ui.state.dialogs.requested_dialog) ui.toolkit.needs_relayout = true;
}

void close_if_opened(Ui& ui) {
  if (!ui.state.dialogs.opened_something) return;
  Toolkit::close_popup();
  ui.toolkit.needs_relayout = true;
}

void copy_text(Ui& ui, const std::string& text, std::string success_message) {
  ui.state.dialogs.outcome.reset();
  ui.state.dialogs.pending_copy = {text, std::move(success_message)};
  ui.toolkit.platform.copy_to_clipboard(text);
}

void draw_caution(Ui& ui, Rect& remaining, std::string_view name, std::string_view message) {
  remaining.top += 10;
  ui.toolkit.status_paragraph(remaining, text::format("caution:{}", name), std::string(message),
                              coloured(ui.theme.body(), ui.theme.warning));
}

void draw_address_caution(Ui& ui, Rect& remaining) {
  const Platform& platform = ui.toolkit.platform;
  if (platform.public_address().empty()) {
    draw_caution(
        ui, remaining, "address",
        "Others cannot reach this copy of Lateral, so the link has no address in front. They can open the link, or a "
        "file, in their own copy.");
  } else if (platform.public_address_lacks_query()) {
    draw_caution(
        ui, remaining, "query",
        "The part of this page’s address after the ? may be personal, so it is left out of the link. Check that the "
        "link opens, or send a file instead.");
  }
}

void draw_divider(Ui& ui, Rect& remaining) {
  remaining.top += 16;
  ui.toolkit.canvas.segment({remaining.left, remaining.top}, {remaining.right, remaining.top}, {ui.theme.grid});
  remaining.top += 8;
}

void save_file(Ui& ui, const std::string& name, const std::function<std::string()>& bytes) {
  try {
    const SavedFile saved = ui.toolkit.platform.save_file(name, bytes());
    ui.state.dialogs.outcome = {saved.is_certain ? Notice::Level::note : Notice::Level::warning, saved.message};
    if (saved.is_certain) ui.state.dialogs.saved_file_name = name;
  } catch (const std::runtime_error& problem) {
    ui.state.dialogs.outcome = {Notice::Level::error, problem.what()};
  }
}

void draw_outcome(Ui& ui, Rect& remaining) {
  const std::optional<Notice>& outcome = ui.state.dialogs.outcome;
  if (!outcome) return;
  Colour colour = ui.theme.good;
  if (outcome->level == Notice::Level::warning) colour = ui.theme.warning;
  if (outcome->level == Notice::Level::error) colour = ui.theme.danger;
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
