#include "experiment/link_text.hpp"
#include "figure/svg.hpp"
#include "session/sharing.hpp"
#include "ui/gl/slide.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

enum class ImageFormat { svg, png };

constexpr std::array<std::pair<ImageFormat, std::string_view>, 2> image_formats{
    {{ImageFormat::svg, "SVG"}, {ImageFormat::png, "PNG"}}};

/// A button that stays highlighted once its file is saved, because the outcome may be scrolled out of sight.
Button save_button(const Ui& ui, const std::string& ending, std::string label) {
  return {.name = "save:" + ending,
          .label = std::move(label),
          .style = Button::Style::outlined,
          .on = ui.state.dialogs.saved_file_name == session::export_name(ui.session, ending)};
}

void draw_figure_row(Ui& ui, Rect& remaining, const session::FigureCard& card, const std::string& link) {
  Rect line = remaining.take_top(36).inset(0, 3);
  Rect buttons = line.take_right(132);
  ui.toolkit.label(line, card.title, ui.theme.body());
  if (card.working || !card.figure) {
    ui.toolkit.label(buttons, "Working…", aligned(ui.theme.small(), Align::right));
    return;
  }
  for (const auto& [format, format_name] : image_formats) {
    const std::string ending = text::format("{}.{}", card.key, text::lower(format_name));
    buttons.left += 6;
    Button spec = save_button(ui, ending, std::string(format_name));
    spec.help = text::format("Save “{}” as {}", card.title, format_name);
    if (!button(ui.toolkit, buttons.take_left(60), spec)) continue;
    const figure::SlideOptions options{.link = link,
                                       .camera = ui.figure_style().camera,
                                       .heat_maps = ui.figure_style().heat_maps,
                                       .dark = ui.session.preferences().colours == view::ColourScheme::dark};
    save_file(ui, session::export_name(ui.session, ending), [&] {
      return format == ImageFormat::svg ? figure::to_svg(*card.figure, options)
                                        : to_png(*card.figure, options, ui.toolkit.platform.typesetter());
    });
  }
}

/// Draws a group of buttons for each subject, such as "Run a".
void draw_data_exports(Ui& ui, Rect& remaining, std::span<const session::Export> exports) {
  while (!exports.empty()) {
    std::vector<Button> buttons;
    for (const session::Export& file : exports) {
      if (file.subject != exports.front().subject) break;
      buttons.push_back(save_button(ui, file.key, file.name));
    }
    ui.toolkit.label(remaining.take_top(26).take_bottom(20), exports.front().subject, ui.theme.body());
    if (const auto pressed = draw_wrapped_buttons(ui, remaining, buttons, 30)) {
      save_file(ui, session::export_name(ui.session, exports[*pressed].key), exports[*pressed].bytes);
    }
    exports = exports.subspan(buttons.size());
  }
}

}  // namespace

void draw_export_page(Ui& ui, Rect& remaining, const ShareContent& content) {
  // The outcome replaces this line, so that the buttons below do not move.
  remaining.top -= 10;
  if (!ui.state.dialogs.outcome) draw_note(ui, remaining, "Choose a file to save.", ui.theme.muted);
  draw_outcome(ui, remaining);
  remaining.top += 10;
  draw_section_heading(ui, remaining, "Figures on show",
                       "Each is laid out as a slide, and carries the link that brings it back.");
  remaining.top -= 4;
  // A link that is too long for an address bar can be opened only as a bare fragment.
  const bool as_address = content.link.size() <= experiment::max_url_bytes;
  for (const session::FigureCard& card : ui.scheduler().figure_cards()) {
    draw_figure_row(ui, remaining, card, as_address ? content.link : content.fragment);
  }
  if (content.holds_data) {
    draw_note(ui, remaining, "That link holds your data. Whoever has the file has the data.", ui.theme.warning);
  }
  remaining.top += 14;
  draw_section_heading(
      ui, remaining, "Numbers",
      "Weights and samples for NumPy, and the error curve. Seeds and sweeps appear once they are done.");
  remaining.top -= 8;
  draw_data_exports(ui, remaining, content.exports);
}

}  // namespace lateral::ui
