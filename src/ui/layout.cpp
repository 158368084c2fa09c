#include "ui/layout.hpp"

#include <algorithm>
#include <cmath>

#include "ui/breakpoints.hpp"

namespace lateral::ui {
namespace {

using figure::Rect;

constexpr float top_bar_height = 54;
constexpr float bottom_bar_height = 56;
constexpr float controls_width = 280;
constexpr float question_and_controls_width = 320;
constexpr float max_worksheet_width = 380;
constexpr float max_worksheet_height = 420;

// The largest fractions of the available space that a panel may take from the figures or from the controls.
constexpr float max_side_panel_fraction = 0.42F;
constexpr float max_bottom_panel_fraction = 0.46F;
constexpr float max_question_fraction_of_column = 0.55F;

/// Whether panels go below the figures instead of beside them.
bool is_portrait(Rect area) {
  return area.width() < breakpoint::controls_column_width && area.width() <= area.height();
}

TopBarStyle top_bar_style_for(figure::Point window_size) {
  const float width = window_size.x;
  const bool is_short = window_size.y < breakpoint::short_window_height;
  const bool has_playback = width >= (is_short ? breakpoint::short_single_bar_width : breakpoint::single_bar_width);
  const bool compact = width < (has_playback ? breakpoint::single_bar_width : breakpoint::compact_width);
  return {.has_playback = has_playback,
          .compact = compact,
          .has_history_buttons = !compact && width >= breakpoint::history_buttons_width,
          .has_icons = !compact && (!has_playback || width >= breakpoint::single_bar_icons_width)};
}

/// Cuts the worksheet's panel off `area`. Below the figures, a question takes only the height that it needs.
Rect take_worksheet_panel(Rect& area, const LayoutInputs& inputs) {
  if (!is_portrait(area)) {
    return area.take_left(std::round(std::min(max_worksheet_width, max_side_panel_fraction * area.width())));
  }
  float height = std::min(max_bottom_panel_fraction * area.height(), max_worksheet_height);
  if (inputs.worksheet == WorksheetKind::question) height = std::min(height, inputs.question_height(area.width()));
  return area.take_bottom(std::round(height));
}

}  // namespace

Layout compute_layout(figure::Point window_size, const LayoutInputs& inputs) {
  const bool is_narrow = window_size.x < breakpoint::controls_column_width;
  const bool lesson_needs_space =
      inputs.worksheet == WorksheetKind::lesson && window_size.x < breakpoint::lesson_and_controls_width;
  const bool uses_drawer = !inputs.controls_hidden && (is_narrow || lesson_needs_space);
  const bool shows_controls = !inputs.controls_hidden && (!uses_drawer || inputs.drawer_open);

  Layout layout;
  layout.top_bar_style = top_bar_style_for(window_size);
  const bool has_bottom_bar = !layout.top_bar_style.has_playback;
  layout.bottom_bar_spans_window = has_bottom_bar && is_narrow;
  layout.question_above_controls = inputs.worksheet == WorksheetKind::question && shows_controls && !is_narrow;
  if (uses_drawer) {
    layout.drawer_button = layout.bottom_bar_spans_window ? DrawerButton::in_bottom_bar : DrawerButton::in_main_panel;
  }

  Rect area = Rect::at({}, window_size);
  layout.top_bar = area.take_top(top_bar_height);
  if (layout.bottom_bar_spans_window) layout.bottom_bar = area.take_bottom(bottom_bar_height);

  if (layout.question_above_controls) {
    Rect column = area.take_left(question_and_controls_width);
    const float max_height = max_question_fraction_of_column * column.height();
    layout.worksheet = column.take_top(std::round(std::min(max_height, inputs.question_height(column.width()))));
    layout.controls = column;
  } else {
    // In a narrow window the open drawer takes the worksheet's place.
    const bool shows_worksheet = inputs.worksheet != WorksheetKind::none && !(is_narrow && shows_controls);
    const bool controls_go_below = is_portrait(area);
    if (shows_worksheet) layout.worksheet = take_worksheet_panel(area, inputs);
    if (shows_controls) {
      layout.controls = controls_go_below ? area.take_bottom(std::floor(max_bottom_panel_fraction * area.height()))
                                          : area.take_left(controls_width);
    }
  }

  if (has_bottom_bar && !layout.bottom_bar_spans_window) layout.bottom_bar = area.take_bottom(bottom_bar_height);
  layout.main_panel = area;
  return layout;
}

float zoom_for(figure::Point window_size, bool large_type) {
  constexpr float steps_per_unit = 20;
  const float scale = std::min(window_size.x / standard_window_size.x, window_size.y / standard_window_size.y);
  const float zoom = large_type ? std::clamp(1.3F * scale, 1.15F, 4.0F) : std::clamp(0.9F * scale, 1.0F, 2.0F);
  return std::floor(zoom * steps_per_unit) / steps_per_unit;
}

}  // namespace lateral::ui
