#include <cmath>

#include "ui/parts/parts.hpp"

namespace lateral::ui {

namespace {

constexpr float notices_gap = 10;
constexpr std::size_t max_notice_lines = 8;

std::vector<session::Notice> visible_notices(Ui& ui) {
  auto notices = ui.session.notices();
  auto& dismissed = ui.state.dismissed_notices;
  std::erase_if(dismissed, [&](const auto& notice) { return !std::ranges::contains(notices, notice); });
  std::erase_if(notices, [&](const auto& notice) { return std::ranges::contains(dismissed, notice); });
  return notices;
}

Colour notice_colour(const Theme& theme, session::Notice::Level level) {
  switch (level) {
    case session::Notice::Level::note: return theme.accent;
    case session::Notice::Level::warning: return theme.warning;
    case session::Notice::Level::error: return theme.danger;
  }
  std::unreachable();
}

Point size_of_notices(const Ui& ui, std::span<const session::Notice> notices, Rect main_panel) {
  Point size{std::min(1040.0F, main_panel.width() - 32), 16};
  for (const session::Notice& notice : notices) {
    size.y += ui.toolkit.height_of(notice.text, ui.theme.body(), size.x - 86, max_notice_lines) + 10;
  }
  return size;
}

}  // namespace

float height_of_notices(Ui& ui, Rect main_panel) {
  const auto notices = visible_notices(ui);
  return notices.empty() ? 0 : size_of_notices(ui, notices, main_panel).y + notices_gap;
}

void draw_notices(Ui& ui, Rect main_panel) {
  const auto notices = visible_notices(ui);
  if (notices.empty()) return;
  Toolkit& toolkit = ui.toolkit;
  const Point size = size_of_notices(ui, notices, main_panel);
  const Rect area = Rect::at({std::round(main_panel.centre().x - size.x / 2),
                              std::max(main_panel.top, main_panel.bottom - notices_gap - size.y)},
                             size);
  toolkit.overlay("notices", area, [&](Rect& remaining) {
    if (ui.command_button(remaining.take_right(42).take_top(44).inset(5, 6), Command::dismiss_notices,
                          {.icon = Icon::close})) {
      ui.state.dismissed_notices = ui.session.notices();
    }
    remaining = {remaining.left + 44, remaining.top + 13, remaining.right, remaining.bottom};
    for (const session::Notice& notice : notices) {
      const Colour colour = notice_colour(ui.theme, notice.level);
      const bool note = notice.level == session::Notice::Level::note;
      draw_icon(toolkit.canvas, note ? Icon::info : Icon::alert, {remaining.left - 21, remaining.top + 9}, colour);
      toolkit.add_status({"notice", {}, Control::Role::status, notice.text, area});
      toolkit.paragraph(remaining, notice.text, coloured(ui.theme.body(), note ? ui.theme.text : colour),
                        max_notice_lines);
      remaining.top += 10;
    }
  });
}

}  // namespace lateral::ui
