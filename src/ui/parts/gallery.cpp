#include <cmath>

#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

constexpr float gallery_gap = 12;
constexpr float picture_height = 124;
constexpr std::size_t caption_lines = 4;

void draw_preset(Ui& ui, const lab::Lab& lab, const lab::Preset& preset, Rect area) {
  Kit& kit = ui.kit;
  const bool current = &preset == ui.session.experiment().preset;
  const Touch touch = kit.sense({text::format("preset={}", preset.key), std::string(preset.title),
                                 Control::Role::button, std::string(preset.caption), area});
  if (touch.pressed) {
    ui.request(action::OpenPreset{&lab, &preset});
    Kit::close();
  }
  if (!ScreenCanvas::shows(area)) return;
  choice_card(kit, area, current, touch);

  area = area.inset(12);
  // A narrow card of full width has its picture at the side.
  const bool beside = area.height() < picture_height + 60;
  const Rect picture = beside ? area.take_left(104) : area.take_top(picture_height);
  if (const auto thumbnail = ui.session.thumbnail(lab, preset)) {
    figure::draw(*thumbnail, kit.canvas, picture,
                 {.palette = &ui.theme, .type_size = 7, .camera = ui.look().camera, .bare = true});
  } else {
    kit.canvas.fill(picture, ui.theme.wash, 6);
  }
  (beside ? area.left : area.top) += beside ? 12 : 8;
  kit.label(area.take_top(22), preset.title, bold(ui.theme.body()));
  const Rect words = area;
  if (!kit.paragraph(area, preset.caption, ui.theme.small(), caption_lines)) kit.explain(words, preset.caption);
}

void draw_shelf(Ui& ui, Rect& flow, const lab::Lab& lab, bool departures) {
  const int columns = std::max(1, static_cast<int>((flow.width() + gallery_gap) / 230));
  const float width = std::floor((flow.width() + gallery_gap) / columns - gallery_gap);
  Rect row;
  for (int i = 0; const lab::Preset& preset : lab.presets) {
    if (preset.departs != departures) continue;
    if (i == 0)
      ui.kit.label(flow.take_top(38), departures ? "Beyond the paper" : "As in the paper", ui.theme.heading());
    if (i++ % columns == 0) {
      row = flow.take_top(columns == 1 ? 112 : picture_height + 118);
      flow.top += gallery_gap;
    }
    draw_preset(ui, lab, preset, row.take_left(width));
    row.left += gallery_gap;
  }
}

}  // namespace

void draw_gallery(Ui& ui) {
  ui.kit.dialog(Dialog::gallery, "Experiments", 1240, [&](Rect& flow) {
    const lab::Lab* shown = ui.memory.gallery_lab;
    const auto labs = lab_choices(ui, "gallery-lab", shown);
    Rect line = flow.take_top(32);
    const Rect switcher = line.take_left(width_of_segments(ui.kit, labs) + 24);
    if (const auto picked = choose(ui.kit, switcher, ChoiceStyle::segments, labs)) ui.memory.gallery_lab = *picked;
    ui.kit.label(line.inset(12, 0), shown->paper, ui.theme.small());
    flow.top += 4;
    for (const bool departures : {false, true}) draw_shelf(ui, flow, *shown, departures);
  });
}

}  // namespace lateral::ui
