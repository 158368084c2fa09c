#include <cmath>

#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

constexpr float gap = 10;
constexpr std::size_t most_lines = 8;

struct Mark {
  std::string_view text;
  Colour colour;
  Icon icon = Icon::none;
  std::string_view help;
};

std::optional<Mark> verification_mark(const Ui& ui) {
  using enum session::Verification;
  const Theme& theme = ui.theme;
  switch (ui.session.verification()) {
    case pending: return Mark{"Verifying…", theme.muted, Icon::none, "It is checked when the link’s step is reached."};
    case verified:
      return Mark{"Verified", theme.good, Icon::check, "The link brought back its sender’s weights, bit for bit."};
    case edited: return Mark{"Not verified", theme.warning, Icon::alert, "The link was edited or cut short."};
    case failed: return Mark{"Did not reproduce", theme.danger, Icon::alert, experiment::verification_failure};
    case none: break;
  }
  return {};
}

std::string remarks(const Ui& ui) {
  std::vector<std::string> all;
  if (!ui.session.runs().empty()) all = ui.session.runs().front().remarks;
  if (ui.session.experiment().preset->departs) all.emplace_back("Beyond the paper");
  return text::join(all, "  ·  ");
}

std::vector<session::Notice> notices_on_show(Ui& ui) {
  auto notices = ui.session.notices();
  auto& dismissed = ui.memory.dismissed;
  std::erase_if(dismissed, [&](const auto& notice) { return std::ranges::count(notices, notice) == 0; });
  std::erase_if(notices, [&](const auto& notice) { return std::ranges::count(dismissed, notice) > 0; });
  return notices;
}

Point size_of(const Ui& ui, std::span<const session::Notice> notices, Rect stage) {
  Point size{std::min(1040.0F, stage.width() - 32), 16};
  for (const session::Notice& notice : notices) {
    size.y += ui.kit.height_of(notice.text, ui.theme.body(), size.x - 86, most_lines) + 10;
  }
  return size;
}

}  // namespace

float width_of_status(const Ui& ui) {
  const auto mark = verification_mark(ui);
  return ui.kit.canvas.width_of(remarks(ui), ui.theme.small()) +
         (mark ? width_of_badge(ui.kit, mark->text, mark->icon) + gap : 0);
}

void draw_status(Ui& ui, Rect line) {
  if (const auto mark = verification_mark(ui)) {
    const Rect area = line.take_right(width_of_badge(ui.kit, mark->text, mark->icon));
    badge(ui.kit, area, mark->text, mark->colour, mark->icon);
    ui.kit.announce({"verification", std::string(mark->help), Control::Role::status, std::string(mark->text), area});
    ui.kit.explain(area, mark->help);
    line.right -= gap;
  }
  const std::string said = remarks(ui);
  ui.kit.label(line, said, ui.theme.small());
  if (ui.kit.canvas.width_of(said, ui.theme.small()) > line.width() + 1) ui.kit.explain(line, said);
}

void draw_progress(Ui& ui, Rect area) {
  const session::Progress progress = ui.session.batch_progress();
  const Rect stop = area.take_right(92);
  area.right -= 10;
  const std::string count = text::format("{} of {}", text::readable(progress.done), text::readable(progress.total));
  ui.kit.label(area.take_right(96), count, aligned(ui.theme.small(), Align::right));
  ui.kit.announce({"batch", "Runs done", Control::Role::status, count, area});
  Rect track = area.inset(0, area.height() / 2 - 2);
  ui.kit.canvas.fill(track, ui.theme.axis.faded(0.5F), 2);
  ui.kit.canvas.fill(track.take_left(std::max(4.0F, track.width() * progress.done / progress.total)), ui.theme.accent,
                     2);
  ui.action_button(stop, {.name = progress.stopped ? "resume" : "stop",
                          .label = progress.stopped ? "Go on" : "Stop",
                          .icon = progress.stopped ? Icon::play : Icon::stop,
                          .style = Button::Style::chip});
}

float height_of_notices(Ui& ui, Rect stage) {
  const auto notices = notices_on_show(ui);
  return notices.empty() ? 0 : size_of(ui, notices, stage).y + gap;
}

void draw_notices(Ui& ui, Rect stage) {
  const auto notices = notices_on_show(ui);
  if (notices.empty()) return;
  Kit& kit = ui.kit;
  const Point size = size_of(ui, notices, stage);
  const Rect area =
      Rect::at({std::round(stage.centre().x - size.x / 2), std::max(stage.top, stage.bottom - gap - size.y)}, size);
  kit.overlay("notices", area, [&](Rect& flow) {
    if (ui.action_button(flow.take_right(42).take_top(44).inset(5, 6), {.name = "dismiss", .icon = Icon::close})) {
      ui.memory.dismissed = ui.session.notices();
    }
    flow = {flow.left + 44, flow.top + 13, flow.right, flow.bottom};
    for (const session::Notice& notice : notices) {
      const std::array colours{ui.theme.accent, ui.theme.warning, ui.theme.danger};
      const Colour colour = colours[static_cast<int>(notice.level)];
      const bool note = notice.level == session::Notice::Level::note;
      draw_icon(kit.canvas, note ? Icon::info : Icon::alert, {flow.left - 21, flow.top + 9}, colour);
      kit.announce({"notice", {}, Control::Role::status, notice.text, area});
      kit.paragraph(flow, notice.text, coloured(ui.theme.body(), note ? ui.theme.text : colour), most_lines);
      flow.top += 10;
    }
  });
}

}  // namespace lateral::ui
