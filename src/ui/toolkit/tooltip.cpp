// The functions of Toolkit that show tooltips.
#include <cmath>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "ui/toolkit/layer_windows.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {

void Toolkit::show_tooltip(Rect anchor, std::vector<std::string> lines) {
  if (!lines.empty()) tooltip_ = {anchor, std::move(lines)};
}

void Toolkit::help_on_hover(Rect area, std::string_view help) {
  constexpr double delay_in_seconds = 0.4;
  const auto at = pointer_over_layer();
  if (help.empty() || !at || !area.contains(*at) || is_touch_input() || std::isinf(pointer_still_since_)) return;
  if (now() - pointer_still_since_ < delay_in_seconds) {
    needs_redraw = true;
  } else {
    show_tooltip(area, {std::string(help)});
  }
}

void Toolkit::keep_tooltips_off(Rect area) {
  if (area.right < window.right) {
    tooltip_bounds_.left = area.right;
  } else {
    tooltip_bounds_.bottom = area.top;
  }
}

void Toolkit::draw_tooltip() {
  if (!tooltip_) return;
  constexpr float max_width = 290;
  const TextStyle type = coloured(TextStyle{.size = 12}, theme->paper);
  const auto type_of = [&](std::size_t line) { return line == 0 && tooltip_->lines.size() > 1 ? bold(type) : type; };
  Point size;
  for (std::size_t i = 0; i < tooltip_->lines.size(); ++i) {
    size.x = std::max(size.x, std::min(canvas.width_of(tooltip_->lines[i], type_of(i)) + 1, max_width));
  }
  for (std::size_t i = 0; i < tooltip_->lines.size(); ++i) size.y += height_of(tooltip_->lines[i], type_of(i), size.x);
  const Rect area =
      area_near(tooltip_->anchor, tooltip_->anchor.centre().x - size.x / 2 - 10, size + Point{20, 12}, tooltip_bounds_);
  place_next_window(area.inset(-1));
  ImGui::Begin("tip", nullptr, plain_window_flags | ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs);
  if (ImGui::IsWindowAppearing()) needs_relayout = true;
  canvas.fill(area, theme->text.faded(0.95F), 7);
  add_status({"tip", {}, Control::Role::status, text::join(tooltip_->lines, "\n"), area});
  Rect remaining = area.inset(10, 6);
  for (std::size_t i = 0; i < tooltip_->lines.size(); ++i) paragraph(remaining, tooltip_->lines[i], type_of(i));
  ImGui::End();
}

}  // namespace lateral::ui
