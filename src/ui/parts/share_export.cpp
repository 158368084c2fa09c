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

/// A button that stays lit once its file is saved, since the outcome may be scrolled out of sight.
Button save_button(const Ui& ui, const std::string& ending, std::string label) {
  return {.name = "save:" + ending,
          .label = std::move(label),
          .style = Button::Style::outlined,
          .on = ui.memory.exchange.saved == session::export_name(ui.session, ending)};
}

void draw_figure_row(Ui& ui, Rect& flow, const session::FigureCard& exhibit, const std::string& link) {
  Rect line = flow.take_top(36).inset(0, 3);
  Rect buttons = line.take_right(132);
  ui.kit.label(line, exhibit.title, ui.theme.body());
  if (exhibit.working || !exhibit.figure) {
    ui.kit.label(buttons, "Working…", aligned(ui.theme.small(), Align::right));
    return;
  }
  for (const auto& [format, format_name] : image_formats) {
    const std::string ending = text::format("{}.{}", exhibit.key, text::lower(format_name));
    buttons.left += 6;
    Button spec = save_button(ui, ending, std::string(format_name));
    spec.help = text::format("Save “{}” as {}", exhibit.title, format_name);
    if (!button(ui.kit, buttons.take_left(60), spec)) continue;
    const figure::SlideOptions options{.link = link,
                                       .camera = ui.look().camera,
                                       .heat_maps = ui.look().heat_maps,
                                       .dark = ui.session.state().preferences.colours == view::ColourScheme::dark};
    save(ui, session::export_name(ui.session, ending), [&] {
      return format == ImageFormat::svg ? figure::to_svg(*exhibit.figure, options)
                                        : to_png(*exhibit.figure, options, ui.kit.platform.typesetter());
    });
  }
}

/// A line of buttons for each subject.
void draw_numbers(Ui& ui, Rect& flow, std::span<const session::Export> exports) {
  while (!exports.empty()) {
    std::vector<Button> buttons;
    for (const session::Export& file : exports) {
      if (file.subject != exports.front().subject) break;
      buttons.push_back(save_button(ui, file.key, file.name));
    }
    ui.kit.label(flow.take_top(26).take_bottom(20), exports.front().subject, ui.theme.body());
    if (const auto pressed = draw_wrapped(ui, flow, buttons, 30)) {
      save(ui, session::export_name(ui.session, exports[*pressed].key), exports[*pressed].bytes);
    }
    exports = exports.subspan(buttons.size());
  }
}

}  // namespace

void draw_export_page(Ui& ui, Rect& flow, const Exchange::Offer& offer) {
  // The outcome takes this line's place, so that the buttons stay where they are.
  flow.top -= 10;
  if (!ui.memory.exchange.outcome) draw_remark(ui, flow, "Choose a file to save.", ui.theme.muted);
  draw_outcome(ui, flow);
  flow.top += 10;
  draw_section(ui, flow, "Figures on show", "Each is laid out as a slide, and carries the link that brings it back.");
  flow.top -= 4;
  // A link that is too long for an address is read only without one.
  const bool as_address = offer.link.size() <= experiment::max_url_bytes;
  for (const session::FigureCard& exhibit : ui.scheduler().figure_cards()) {
    draw_figure_row(ui, flow, exhibit, as_address ? offer.link : offer.fragment);
  }
  if (session::holds_data(ui.session.experiment())) {
    draw_remark(ui, flow, "That link holds your data. Whoever has the file has the data.", ui.theme.warning);
  }
  flow.top += 14;
  draw_section(ui, flow, "Numbers",
               "Weights and samples for NumPy, and the error curve. Seeds and sweeps appear once they are done.");
  flow.top -= 8;
  draw_numbers(ui, flow, offer.exports);
}

}  // namespace lateral::ui
