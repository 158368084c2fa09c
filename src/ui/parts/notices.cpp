#include <cmath>

#include "ui/parts/ui.hpp"

namespace lateral::ui {

namespace {

constexpr float notices_gap = 10;
constexpr std::size_t most_lines = 8;

std::vector<session::Notice> notices_on_show(Ui& ui) {
  auto notices = ui.session.notices();
  auto& dismissed = ui.memory.dismissed;
  std::erase_if(dismissed, [&](const auto& notice) { return std::ranges::count(notices, notice) == 0; });
  std::erase_if(notices, [&](const auto& notice) { return std::ranges::count(dismissed, notice) > 0; });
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

Point size_of(const Ui& ui, std::span<const session::Notice> notices, Rect stage) {
  Point size{std::min(1040.0F, stage.width() - 32), 16};
  for (const session::Notice& notice : notices) {
    size.y += ui.kit.height_of(notice.text, ui.theme.body(), size.x - 86, most_lines) + 10;
  }
  return size;
}

}  // namespace

float height_of_notices(Ui& ui, Rect stage) {
  const auto notices = notices_on_show(ui);
  return notices.empty() ? 0 : size_of(ui, notices, stage).y + notices_gap;
}

void draw_notices(Ui& ui, Rect stage) {
  const auto notices = notices_on_show(ui);
  if (notices.empty()) return;
  Kit& kit = ui.kit;
  const Point size = size_of(ui, notices, stage);
  const Rect area = Rect::at(
      {std::round(stage.centre().x - size.x / 2), std::max(stage.top, stage.bottom - notices_gap - size.y)}, size);
  kit.overlay("notices", area, [&](Rect& flow) {
    if (ui.command_button(flow.take_right(42).take_top(44).inset(5, 6), Command::dismiss_notices,
                          {.icon = Icon::close})) {
      ui.memory.dismissed = ui.session.notices();
    }
    flow = {flow.left + 44, flow.top + 13, flow.right, flow.bottom};
    for (const session::Notice& notice : notices) {
      const Colour colour = notice_colour(ui.theme, notice.level);
      const bool note = notice.level == session::Notice::Level::note;
      draw_icon(kit.canvas, note ? Icon::info : Icon::alert, {flow.left - 21, flow.top + 9}, colour);
      kit.announce({"notice", {}, Control::Role::status, notice.text, area});
      kit.paragraph(flow, notice.text, coloured(ui.theme.body(), note ? ui.theme.text : colour), most_lines);
      flow.top += 10;
    }
  });
}

}  // namespace lateral::ui
