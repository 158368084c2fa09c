#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

constexpr float status_gap = 10;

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
  if (!ui.scheduler().run_summaries().empty()) all = ui.scheduler().run_summaries().front().remarks;
  if (ui.session.experiment().preset->departs) all.emplace_back("Beyond the paper");
  return text::join(all, "  ·  ");
}

}  // namespace

float width_of_status(const Ui& ui) {
  const auto mark = verification_mark(ui);
  return ui.kit.canvas.width_of(remarks(ui), ui.theme.small()) +
         (mark ? width_of_badge(ui.kit, mark->text, mark->icon) + status_gap : 0);
}

void draw_status(Ui& ui, Rect line) {
  if (const auto mark = verification_mark(ui)) {
    const Rect area = line.take_right(width_of_badge(ui.kit, mark->text, mark->icon));
    badge(ui.kit, area, mark->text, mark->colour, mark->icon);
    ui.kit.announce({"verification", std::string(mark->help), Control::Role::status, std::string(mark->text), area});
    ui.kit.explain(area, mark->help);
    line.right -= status_gap;
  }
  const std::string said = remarks(ui);
  ui.kit.label(line, said, ui.theme.small());
  if (ui.kit.canvas.width_of(said, ui.theme.small()) > line.width() + 1) ui.kit.explain(line, said);
}

void draw_progress(Ui& ui, Rect area) {
  const session::Progress progress = ui.scheduler().progress();
  const Rect stop = area.take_right(92);
  area.right -= 10;
  const std::string count = text::format("{} of {}", text::readable(progress.done), text::readable(progress.total));
  ui.kit.label(area.take_right(96), count, aligned(ui.theme.small(), Align::right));
  ui.kit.announce({"batch", "Runs done", Control::Role::status, count, area});
  Rect track = area.inset(0, area.height() / 2 - 2);
  ui.kit.canvas.fill(track, ui.theme.axis.faded(0.5F), 2);
  ui.kit.canvas.fill(track.take_left(std::max(4.0F, track.width() * progress.done / progress.total)), ui.theme.accent,
                     2);
  ui.command_button(stop, progress.stopped ? Command::resume_batches : Command::stop_work,
                    {.label = progress.stopped ? "Go on" : "Stop",
                     .icon = progress.stopped ? Icon::play : Icon::stop,
                     .style = Button::Style::chip});
}

}  // namespace lateral::ui
