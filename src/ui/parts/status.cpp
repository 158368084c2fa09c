#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

constexpr float status_gap = 10;

struct VerificationBadge {
  std::string_view text;
  Colour colour;
  Icon icon = Icon::none;
  std::string_view help;
};

std::optional<VerificationBadge> verification_badge(const Ui& ui) {
  using enum session::Verification;
  const Theme& theme = ui.theme;
  switch (ui.session.verification()) {
    case pending:
      return VerificationBadge{"Verifying…", theme.muted, Icon::none, "It is checked when the link’s step is reached."};
    case verified:
      return VerificationBadge{
          "Verified", theme.good, Icon::check,
          "The link brought back its sender’s weights, bit for bit. That does not prove who sent it."};
    case edited:
      return VerificationBadge{"Not verified", theme.warning, Icon::alert, "The link was edited or cut short."};
    case failed:
      return VerificationBadge{"Did not reproduce", theme.danger, Icon::alert, experiment::verification_failure};
    case none: break;
  }
  return {};
}

std::string status_remarks(const Ui& ui) {
  std::vector<std::string> all;
  if (!ui.scheduler().run_summaries().empty()) all = ui.scheduler().run_summaries().front().remarks;
  if (ui.session.experiment().preset->departs_from_paper) all.emplace_back("Beyond the paper");
  return text::join(all, "  ·  ");
}

}  // namespace

float width_of_status(const Ui& ui) {
  const auto verification = verification_badge(ui);
  return ui.toolkit.canvas.width_of(status_remarks(ui), ui.theme.small()) +
         (verification ? width_of_badge(ui.toolkit, verification->text, verification->icon) + status_gap : 0);
}

void draw_status(Ui& ui, Rect line) {
  if (const auto verification = verification_badge(ui)) {
    const Rect area = line.take_right(width_of_badge(ui.toolkit, verification->text, verification->icon));
    badge(ui.toolkit, area, verification->text, verification->colour, verification->icon);
    ui.toolkit.add_status({"verification", std::string(verification->help), Control::Role::status,
                           std::string(verification->text), area});
    ui.toolkit.help_on_hover(area, verification->help);
    line.right -= status_gap;
  }
  const std::string text_shown = status_remarks(ui);
  ui.toolkit.label(line, text_shown, ui.theme.small());
  if (ui.toolkit.canvas.width_of(text_shown, ui.theme.small()) > line.width() + 1) {
    ui.toolkit.help_on_hover(line, text_shown);
  }
}

void draw_progress(Ui& ui, Rect area) {
  const session::Progress progress = ui.scheduler().progress();
  const Rect stop = area.take_right(92);
  area.right -= 10;
  const std::string count = text::format("{} of {}", text::readable(progress.done), text::readable(progress.total));
  ui.toolkit.label(area.take_right(96), count, aligned(ui.theme.small(), Align::right));
  ui.toolkit.add_status({"batch", "Runs done", Control::Role::status, count, area});
  Rect track = area.inset(0, area.height() / 2 - 2);
  ui.toolkit.canvas.fill(track, ui.theme.axis.faded(0.5F), 2);
  ui.toolkit.canvas.fill(track.take_left(std::max(4.0F, track.width() * progress.done / progress.total)),
                         ui.theme.accent, 2);
  ui.command_button(stop, progress.stopped ? Command::resume_batches : Command::stop_work,
                    {.label = progress.stopped ? "Go on" : "Stop",
                     .icon = progress.stopped ? Icon::play : Icon::stop,
                     .style = Button::Style::chip});
}

}  // namespace lateral::ui
