#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

void draw_link(Ui& ui, Rect& flow, const std::string& link) {
  Kit& kit = ui.kit;
  const bool copied = ui.memory.copied == link;
  Rect line = flow.take_top(36);
  const Button copy{.name = "copy",
                    .label = copied ? "Copied" : "Copy",
                    .icon = copied ? Icon::check : Icon::none,
                    .style = copied ? Button::Style::outlined : Button::Style::primary,
                    .on = copied};
  const Rect box = line.take_left(line.width() - 108);
  field(kit, {"field:link", "Link", Control::Role::field, link, box}, link.substr(0, 400), Align::left);
  if (button(kit, line.take_right(100), copy)) ui.memory.copy_wanted = true;
}

}  // namespace

void draw_share(Ui& ui) {
  Kit& kit = ui.kit;
  Memory& memory = ui.memory;
  kit.dialog("share", "Share this experiment", 560, [&](Rect& flow) {
    const Choices moments{.name = "share-from",
                          .options = {{"now", "At this step"}, {"start", "Playing from the start"}},
                          .chosen = memory.share_from};
    if (const auto picked = segments(kit, flow.take_top(34), moments)) {
      memory.share_from = *picked;
      memory.copy_wanted = true;
    }
    const bool exact = memory.share_from == "now";
    flow.top += 10;
    kit.paragraph(flow,
                  exact
                      ? "The link brings back these very weights, bit for bit, in any browser and on the desktop, and "
                        "says whether it did."
                      : "The link plays this same run from its first step.",
                  coloured(ui.theme.body(), ui.theme.muted));
    flow.top += 12;

    // The link has its check only once the runs stand still at the step.
    if (exact && (ui.session.playing() || !ui.session.arrived())) {
      kit.label(flow.take_top(36), "Training up to this step…", ui.theme.body());
      return;
    }
    const std::string site = kit.platform.site();
    const std::string link = site + "#" + (exact ? ui.session.link() : ui.session.link_from_start());
    if (std::exchange(memory.copy_wanted, false)) kit.platform.copy(memory.copied = link);
    draw_link(ui, flow, link);
    if (!site.empty()) return;
    flow.top += 12;
    kit.paragraph(flow,
                  "Others cannot reach this copy of Lateral, so the link has no address in front. They can paste it "
                  "into their own copy with Ctrl+V, or give it to the command line.",
                  coloured(ui.theme.body(), ui.theme.warning));
  });
}

}  // namespace lateral::ui
