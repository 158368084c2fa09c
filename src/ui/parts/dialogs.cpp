#include "ui/parts/dialogs.hpp"

namespace lateral::ui {

using session::Notice;

void draw_exchange(Ui& ui) {
  if (const auto wanted = std::exchange(ui.memory.exchange.wanted, std::nullopt)) {
    ui.request(Command::pause);
    Kit::open_dialog(*wanted);
  }
  draw_share(ui);
  draw_qr_code(ui);
  draw_open(ui);
  draw_table_choice(ui);
  if (ui.memory.exchange.wanted) ui.kit.unsettled = true;
}

void close_if_opened(Ui& ui) {
  if (!ui.memory.exchange.has_opened) return;
  Kit::close();
  ui.kit.unsettled = true;
}

void save(Ui& ui, const std::string& name, const std::function<std::string()>& bytes) {
  try {
    ui.memory.exchange.outcome = {Notice::Level::note, ui.kit.platform.save(name, bytes())};
    ui.memory.exchange.saved = name;
  } catch (const std::runtime_error& problem) {
    ui.memory.exchange.outcome = {Notice::Level::error, problem.what()};
  }
}

void draw_outcome(Ui& ui, Rect& flow) {
  const std::optional<Notice>& outcome = ui.memory.exchange.outcome;
  if (!outcome) return;
  const Colour colour = outcome->level == Notice::Level::error ? ui.theme.danger : ui.theme.good;
  flow.top += 10;
  ui.kit.status(flow, "outcome", outcome->text, coloured(ui.theme.body(), colour));
}

void draw_remark(Ui& ui, Rect& flow, std::string_view text, Colour colour) {
  flow.top += 10;
  ui.kit.paragraph(flow, text, coloured(ui.theme.body(), colour));
}

std::optional<std::size_t> draw_wrapped(Ui& ui, Rect& flow, std::span<const Button> buttons, float height) {
  constexpr float gap = 6;
  std::optional<std::size_t> pressed;
  Rect line;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const float width = std::min(width_of(ui.kit, buttons[i]), flow.width());
    if (width > line.width()) line = flow.take_top(height + gap).take_bottom(height);
    if (button(ui.kit, line.take_left(width), buttons[i])) pressed = i;
    line.left += gap;
  }
  return pressed;
}

}  // namespace lateral::ui
