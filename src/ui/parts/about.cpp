#include "ui/parts/parts.hpp"

namespace lateral::ui {

void draw_about(Ui& ui) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.dialog(Dialog::about, "About Lateral", 520, [&](Rect& remaining) {
    toolkit.paragraph(
        remaining,
        "Lateral is a teaching lab for two learning algorithms of the 1990s in which neighbours shape each "
        "other’s learning. Everything is trained on this device, nothing is uploaded, and a link brings "
        "back a run bit for bit.",
        ui.theme.prose());
    for (const lab::Lab* lab : ui.session.labs()) {
      remaining.top += 12;
      toolkit.label(remaining.take_top(22), lab->title, ui.theme.heading());
      toolkit.paragraph(remaining, lab->paper, ui.theme.body());
    }
    remaining.top += 16;
    Rect line = remaining.take_top(32);
    const Button notices_button{
        .name = "third-party", .label = "Third-party notices", .style = Button::Style::outlined};
    if (toolkit.platform.has_credits() &&
        button(toolkit, line.take_right(width_of(toolkit, notices_button)), notices_button)) {
      Toolkit::close_popup();
      toolkit.platform.show_credits();
    }
    toolkit.add_status({"version", "Version", Control::Role::status, LATERAL_VERSION, line});
    toolkit.label(line, "Version " LATERAL_VERSION, coloured(ui.theme.body(), ui.theme.muted));
    if (!toolkit.platform.has_credits()) {
      toolkit.paragraph(remaining,
                        "The work of others that it includes is listed in THIRD-PARTY-NOTICES.txt, in its archive.",
                        ui.theme.small());
    }
  });
}

}  // namespace lateral::ui
