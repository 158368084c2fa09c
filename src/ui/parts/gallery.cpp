#include <cmath>

#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

constexpr float gallery_gap = 12;
constexpr float picture_height = 124;
constexpr std::size_t caption_lines = 4;

void draw_preset_card(Ui& ui, const lab::Lab& lab, const lab::Preset& preset, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  const bool current = &preset == ui.session.experiment().preset;
  const Interaction interaction = toolkit.add_control({text::format("preset={}", preset.key), std::string(preset.title),
                                                       Control::Role::button, std::string(preset.caption), area});
  if (interaction.pressed) {
    ui.request(action::OpenPreset{&lab, &preset});
    Toolkit::close_popup();
  }
  if (!ScreenCanvas::is_visible(area)) return;
  choice_card(toolkit, area, current, interaction);

  area = area.inset(12);
  // In a gallery of one column the cards are low, and have their pictures at the side.
  const bool is_picture_at_side = area.height() < picture_height + 60;
  const Rect picture = is_picture_at_side ? area.take_left(104) : area.take_top(picture_height);
  if (const auto thumbnail = ui.session.thumbnail(lab, preset)) {
    figure::draw(*thumbnail, toolkit.canvas, picture,
                 {.palette = &ui.theme, .font_size = 7, .camera = ui.figure_style().camera, .is_thumbnail = true});
  } else {
    toolkit.canvas.fill(picture, ui.theme.wash, 6);
  }
  (is_picture_at_side ? area.left : area.top) += is_picture_at_side ? 12 : 8;
  toolkit.label(area.take_top(22), preset.title, bold(ui.theme.body()));
  const Rect caption_area = area;
  if (!toolkit.paragraph(area, preset.caption, ui.theme.small(), caption_lines)) {
    toolkit.help_on_hover(caption_area, preset.caption);
  }
}

void draw_preset_group(Ui& ui, Rect& remaining, const lab::Lab& lab, bool beyond_paper) {
  constexpr float min_column_width = 230;
  const int columns = std::max(1, static_cast<int>((remaining.width() + gallery_gap) / min_column_width));
  const float width = std::floor((remaining.width() + gallery_gap) / columns - gallery_gap);
  Rect row;
  for (int i = 0; const lab::Preset& preset : lab.presets) {
    if (preset.departs_from_paper != beyond_paper) continue;
    if (i == 0)
      ui.toolkit.label(remaining.take_top(38), beyond_paper ? "Beyond the paper" : "As in the paper",
                       ui.theme.heading());
    if (i++ % columns == 0) {
      row = remaining.take_top(columns == 1 ? 112 : picture_height + 118);
      remaining.top += gallery_gap;
    }
    draw_preset_card(ui, lab, preset, row.take_left(width));
    row.left += gallery_gap;
  }
}

}  // namespace

void draw_gallery(Ui& ui) {
  ui.toolkit.dialog(Dialog::gallery, "Experiments", 1240, [&](Rect& remaining) {
    const lab::Lab* shown = ui.state.gallery_lab;
    const auto labs = lab_choices(ui, "gallery-lab", shown);
    Rect line = remaining.take_top(32);
    const Rect lab_switch = line.take_left(width_of_segments(ui.toolkit, labs) + 24);
    if (const auto picked = choose(ui.toolkit, lab_switch, ChoiceStyle::segments, labs)) ui.state.gallery_lab = *picked;
    ui.toolkit.label(line.inset(12, 0), shown->paper, ui.theme.small());
    remaining.top += 4;
    for (const bool beyond_paper : {false, true}) draw_preset_group(ui, remaining, *shown, beyond_paper);
  });
}

}  // namespace lateral::ui
