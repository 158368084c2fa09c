#include <cmath>

#include "session/action_text.hpp"
#include "session/editing.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

std::string format_step(Step step) {
  return text::readable(static_cast<double>(step));
}

void draw_marker(Ui& ui, Point at, std::span<const session::ChangeMarker> changes) {
  Toolkit& toolkit = ui.toolkit;
  const std::string name = text::format("marker:{}", changes.front().address.at);
  const Rect area = Rect::around(at, {16, 16});
  const std::string label = text::format("Step {}: {}", format_step(changes.front().address.at), changes.front().text);
  const Interaction interaction = toolkit.add_control({name, label, Control::Role::button, {}, area});
  const float size = interaction.hovered ? 6 : 5;
  toolkit.canvas.convex(std::array{at + Point{-size, -3}, at + Point{size, -3}, at + Point{0, size}},
                        ui.theme.positive);
  if (interaction.hovered) toolkit.show_tooltip(area, {label});
  if (interaction.pressed) Toolkit::open_menu(name);
  toolkit.menu(name, area, 300, [&](Rect& remaining) {
    const Step step = changes.front().address.at;
    if (menu_item(toolkit, remaining,
                  {.name = "go-to-change", .label = "Go to step " + format_step(step), .icon = Icon::step})) {
      ui.request(action::Seek{step});
      Toolkit::close_popup();
    }
    for (const session::ChangeMarker& change : changes) {
      if (menu_item(
              toolkit, remaining,
              {.name = "remove:" + change.address.key(), .label = "Remove: " + change.text, .icon = Icon::close})) {
        ui.request(action::RemoveValue{change.address});
        Toolkit::close_popup();
      }
    }
  });
}

/// Draws a marker on the timeline for each mid-run change. Changes whose markers would overlap share one.
void draw_markers(Ui& ui, Rect track, Step steps) {
  const auto markers = session::change_markers(ui.session.experiment());
  const auto x_of = [&](const session::ChangeMarker& marker) {
    return track.left + track.width() * marker.address.at / steps;
  };
  for (auto first = markers.begin(); first != markers.end();) {
    const auto last =
        std::find_if(first, markers.end(), [&](auto& marker) { return std::abs(x_of(marker) - x_of(*first)) > 10; });
    draw_marker(ui, {x_of(*first), track.top - 12}, {first, last});
    first = last;
  }
}

void draw_timeline(Ui& ui, Rect area) {
  const lab::RunLength run_length = ui.player().run_length();
  const Step steps = std::max<Step>(run_length.steps, 1);
  const Step step = ui.player().step();
  draw_markers(ui, slider_track(area), steps);
  const auto move = slider(ui.toolkit, {"timeline", "Step", Control::Role::slider, std::to_string(step), area},
                           static_cast<float>(step) / steps);
  if (!move) return;
  // The slider stops at round steps: whole epochs if there are enough of them, or else multiples of a power of ten.
  const bool by_epoch = run_length.steps_per_epoch > 1 && steps / run_length.steps_per_epoch >= 40;
  const auto power_of_ten = static_cast<Step>(std::pow(10.0, std::floor(std::log10(std::max(steps / 200.0, 1.0)))));
  const Step spacing = by_epoch ? run_length.steps_per_epoch : power_of_ten;
  const double target = move->notches == 0 ? move->fraction * static_cast<double>(steps)
                                           : step + move->notches * std::max<double>(spacing, steps / 50.0);
  const Step rounded = target >= steps ? steps : std::clamp<Step>(std::llround(target / spacing) * spacing, 0, steps);
  ui.request(action::Seek{rounded}, move->finished ? Phase::done : Phase::dragging);
}

/// Draws the field that shows the current step, in which another can be typed. It counts epochs if the lab has them.
void draw_step_field(Ui& ui, Rect area, std::string_view unit_name, bool with_labels) {
  const lab::RunLength run_length = ui.player().run_length();
  const double shown_count = static_cast<double>(ui.player().shown_step()) / run_length.steps_per_epoch;
  const std::string end = "of " + format_step(run_length.steps / run_length.steps_per_epoch);
  if (with_labels) {
    ui.toolkit.label(area.take_left(ui.toolkit.canvas.width_of(unit_name, ui.theme.small()) + 6), unit_name,
                     ui.theme.small());
    ui.toolkit.label(area.take_right(ui.toolkit.canvas.width_of(end, ui.theme.small()) + 6), end,
                     aligned(ui.theme.small(), Align::right));
  }
  const std::string shown = text::readable(
      ui.player().playing() || shown_count > 1000 ? std::floor(shown_count) : std::round(100 * shown_count) / 100);
  const auto typed =
      field(ui.toolkit, {"field:step", std::string(unit_name), Control::Role::field, text::exact(shown_count), area},
            shown, Align::centre);
  if (!typed) return;
  const auto epochs = run_length.steps_per_epoch > 1 ? text::to_number(text::trim(*typed)) : std::nullopt;
  ui.request(session::parse_typed_step(run_length,
                                       epochs ? text::format("{:.0f}", *epochs * run_length.steps_per_epoch) : *typed));
}

}  // namespace

void draw_playback_controls(Ui& ui, Rect area) {
  const auto square = [&](float side) { return Rect::around(area.take_left(side + 2).centre(), {side, side}); };
  const bool playing = ui.player().playing();
  ui.command_button(square(32), Command::go_to_start, {.icon = Icon::restart});
  ui.command_button(square(36), Command::play_or_pause,
                    {.icon = playing ? Icon::pause : Icon::play,
                     .help = playing ? "Pause" : "Play",
                     .style = Button::Style::primary});
  ui.command_button(square(32), Command::step_forward, {.icon = Icon::step});

  const lab::RunLength run_length = ui.player().run_length();
  const std::string_view unit_name = run_length.steps_per_epoch > 1 ? "Epoch" : "Step";
  const std::string end = format_step(run_length.steps / run_length.steps_per_epoch);
  const bool with_labels = area.width() > breakpoint::step_labels_width;
  const float labels_width = ui.toolkit.canvas.width_of(text::format("{}of {}", unit_name, end), ui.theme.small()) + 12;
  const Rect field_area = area.take_right(std::max(50.0F, ui.toolkit.canvas.width_of(end, ui.theme.body()) + 18) +
                                          (with_labels ? labels_width : 0));
  draw_timeline(ui, Rect::around(area.centre(), {area.width() - 20, 28}));
  draw_step_field(ui, Rect::around(field_area.centre(), {field_area.width(), 28}), unit_name, with_labels);
}

}  // namespace lateral::ui
