#include "ui/parts/ui.hpp"

namespace lateral::ui {

void draw_about(Ui& ui) {
  Kit& kit = ui.kit;
  kit.dialog(Dialog::about, "About Lateral", 520, [&](Rect& flow) {
    kit.paragraph(flow,
                  "Lateral is a teaching lab for two learning algorithms of the 1990s in which neighbours shape each "
                  "other’s learning. Everything is trained on this device, nothing is uploaded, and a link brings "
                  "back a run bit for bit.",
                  ui.theme.prose());
    for (const lab::Lab* lab : ui.session.labs()) {
      flow.top += 12;
      kit.label(flow.take_top(22), lab->title, ui.theme.heading());
      kit.paragraph(flow, lab->paper, ui.theme.body());
    }
    flow.top += 16;
    Rect line = flow.take_top(32);
    const Button notices{.name = "third-party", .label = "Third-party notices", .style = Button::Style::outlined};
    if (kit.platform.has_credits() && button(kit, line.take_right(width_of(kit, notices)), notices)) {
      Kit::close();
      kit.platform.show_credits();
    }
    kit.announce({"version", "Version", Control::Role::status, LATERAL_VERSION, line});
    kit.label(line, "Version " LATERAL_VERSION, coloured(ui.theme.body(), ui.theme.muted));
    if (!kit.platform.has_credits()) {
      kit.paragraph(flow, "The work of others that it includes is listed in THIRD-PARTY-NOTICES.txt, in its archive.",
                    ui.theme.small());
    }
  });
}

}  // namespace lateral::ui
