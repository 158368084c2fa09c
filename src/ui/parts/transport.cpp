#include <cmath>

#include "session/action_text.hpp"
#include "session/editing.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

std::string spelt(Step step) {
  return text::readable(static_cast<double>(step));
}

void draw_marker(Ui& ui, Point at, std::span<const session::ChangeMarker> changes) {
  Kit& kit = ui.kit;
  const std::string name = text::format("marker:{}", changes.front().address.at);
  const Rect area = Rect::around(at, {16, 16});
  const std::string label = text::format("Step {}: {}", spelt(changes.front().address.at), changes.front().text);
  const Touch touch = kit.sense({name, label, Control::Role::button, {}, area});
  const float size = touch.hovered ? 6 : 5;
  kit.canvas.convex(std::array{at + Point{-size, -3}, at + Point{size, -3}, at + Point{0, size}}, ui.theme.positive);
  if (touch.hovered) kit.tip(area, {label});
  if (touch.pressed) Kit::open_menu(name);
  kit.menu(name, area, 300, [&](Rect& flow) {
    const Step step = changes.front().address.at;
    if (menu_item(kit, flow, {.name = "go-to-change", .label = "Go to step " + spelt(step), .icon = Icon::step})) {
      ui.request(action::Seek{step});
      Kit::close();
    }
    for (const session::ChangeMarker& change : changes) {
      if (menu_item(
              kit, flow,
              {.name = "remove:" + change.address.key(), .label = "Remove: " + change.text, .icon = Icon::close})) {
        ui.request(action::RemoveValue{change.address});
        Kit::close();
      }
    }
  });
}

/// Changes that would overlap share a marker.
void draw_markers(Ui& ui, Rect track, Step steps) {
  const auto markers = session::change_markers(ui.session.experiment());
  const auto x_of = [&](const session::ChangeMarker& marker) {
    return track.left + track.width() * marker.address.at / steps;
  };
  for (auto first = markers.begin(); first != markers.end();) {
    const auto last =
        std::find_if(first, markers.end(), [&](auto& m) { return std::abs(x_of(m) - x_of(*first)) > 10; });
    draw_marker(ui, {x_of(*first), track.top - 12}, {first, last});
    first = last;
  }
}

void draw_timeline(Ui& ui, Rect area) {
  const lab::RunLength run_length = ui.player().run_length();
  const Step steps = std::max<Step>(run_length.steps, 1);
  const Step step = ui.player().step();
  draw_markers(ui, slider_track(area), steps);
  const auto slide = slider(ui.kit, {"timeline", "Step", Control::Role::slider, std::to_string(step), area},
                            static_cast<float>(step) / steps);
  if (!slide) return;
  // Round steps: whole epochs if there are enough of them, or else a power of ten.
  const bool by_epoch = run_length.steps_per_epoch > 1 && steps / run_length.steps_per_epoch >= 40;
  const auto power = static_cast<Step>(std::pow(10.0, std::floor(std::log10(std::max(steps / 200.0, 1.0)))));
  const Step unit = by_epoch ? run_length.steps_per_epoch : power;
  const double wanted = slide->notches == 0 ? slide->share * static_cast<double>(steps)
                                            : step + slide->notches * std::max<double>(unit, steps / 50.0);
  const Step rounded = wanted >= steps ? steps : std::clamp<Step>(std::llround(wanted / unit) * unit, 0, steps);
  ui.request(action::Seek{rounded}, slide->finished ? Phase::done : Phase::dragging);
}

/// The moment on screen, which can be typed: in epochs, if the lab has them.
void draw_moment(Ui& ui, Rect area, std::string_view unit, bool with_end) {
  const lab::RunLength run_length = ui.player().run_length();
  const double moment = static_cast<double>(ui.player().shown_step()) / run_length.steps_per_epoch;
  const std::string end = "of " + spelt(run_length.steps / run_length.steps_per_epoch);
  if (with_end) {
    ui.kit.label(area.take_left(ui.kit.canvas.width_of(unit, ui.theme.small()) + 6), unit, ui.theme.small());
    ui.kit.label(area.take_right(ui.kit.canvas.width_of(end, ui.theme.small()) + 6), end,
                 aligned(ui.theme.small(), Align::right));
  }
  const std::string shown =
      text::readable(ui.player().playing() || moment > 1000 ? std::floor(moment) : std::round(100 * moment) / 100);
  const auto typed = field(ui.kit, {"field:step", std::string(unit), Control::Role::field, text::exact(moment), area},
                           shown, Align::centre);
  if (!typed) return;
  const auto epochs = run_length.steps_per_epoch > 1 ? text::to_number(text::trim(*typed)) : std::nullopt;
  ui.request(session::parse_typed_step(run_length,
                                       epochs ? text::format("{:.0f}", *epochs * run_length.steps_per_epoch) : *typed));
}

}  // namespace

void draw_transport(Ui& ui, Rect area) {
  const auto square = [&](float side) { return Rect::around(area.take_left(side + 2).centre(), {side, side}); };
  const bool playing = ui.player().playing();
  ui.command_button(square(32), Command::go_to_start, {.icon = Icon::restart});
  ui.command_button(square(36), Command::play_or_pause,
                    {.icon = playing ? Icon::pause : Icon::play,
                     .help = playing ? "Pause" : "Play",
                     .style = Button::Style::primary});
  ui.command_button(square(32), Command::step_forward, {.icon = Icon::step});

  const lab::RunLength run_length = ui.player().run_length();
  const std::string_view unit = run_length.steps_per_epoch > 1 ? "Epoch" : "Step";
  const std::string end = spelt(run_length.steps / run_length.steps_per_epoch);
  const bool with_end = area.width() > breakpoint::step_labels_width;
  const float words = ui.kit.canvas.width_of(text::format("{}of {}", unit, end), ui.theme.small()) + 12;
  const Rect moment =
      area.take_right(std::max(50.0F, ui.kit.canvas.width_of(end, ui.theme.body()) + 18) + (with_end ? words : 0));
  draw_timeline(ui, Rect::around(area.centre(), {area.width() - 20, 28}));
  draw_moment(ui, Rect::around(moment.centre(), {moment.width(), 28}), unit, with_end);
}

}  // namespace lateral::ui
