// The functions of Toolkit that draw cards, menus and dialogs.
#include <imgui.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "ui/breakpoints.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/toolkit/layer_windows.hpp"
#include "ui/toolkit/widgets.hpp"

namespace lateral::ui {
namespace {

std::string popup_name(Dialog dialog) {
  return text::format("dialog {}", std::to_underlying(dialog));
}

}  // namespace

void Toolkit::card_background(Rect area, float radius) {
  canvas.fill(area, theme->paper, radius);
  canvas.outline(area, {theme->grid}, radius);
}

void Toolkit::card_with_shadow(Rect area) {
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  for (int spread = 1; spread < 12; spread += 2) {
    const Rect shadow{area.left, area.top + 4, area.right, area.bottom + 4};
    canvas.outline(shadow.inset(2.0F - spread / 2.0F), {theme->shadow.faded(0.016F), 4.0F + spread},
                   12.0F + spread / 2.0F);
  }
  card_background(area, 12);
  canvas.unclip();
}

bool Toolkit::is_covered(Rect area) const {
  return std::ranges::any_of(covered_areas_, [&](Rect layer) { return layer.overlaps(area); });
}

void Toolkit::overlay(const std::string& name, Rect area, const Content& content) {
  ImGui::SetCursorScreenPos(top_left(area));
  ImGui::BeginChild(name.c_str(), to_imgui(area.size()), ImGuiChildFlags_NavFlattened, plain_window_flags);
  card_with_shadow(area);
  content(area);
  ImGui::EndChild();
}

void Toolkit::open_menu(const std::string& name) {
  ImGui::OpenPopup(name.c_str());
}

void Toolkit::open_dialog(Dialog dialog) {
  ImGui::OpenPopup(popup_name(dialog).c_str());
}

bool Toolkit::is_open(Dialog dialog) {
  return ImGui::IsPopupOpen(popup_name(dialog).c_str());
}

void Toolkit::close_popup() {
  ImGui::CloseCurrentPopup();
}

void Toolkit::popup(const std::string& name, const std::function<Rect(float height)>& area_for_height,
                    std::string_view title, const Content& content) {
  if (!ImGui::IsPopupOpen(name.c_str())) return;
  // The content's height is known only once it has been drawn, so each pass uses the height from the pass before.
  ImGuiStorage& heights = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(name.c_str());
  const bool is_dialog = !title.empty();
  const float title_height = is_dialog ? 52 : 0;
  const float padding = is_dialog ? 20 : 6;
  Rect area = area_for_height(title_height + heights.GetFloat(id, 100));
  place_next_window(area);
  if (!ImGui::BeginPopup(name.c_str(), plain_window_flags)) return;
  covered_areas_.push_back(is_dialog ? window : area);
  if (is_dialog) {
    has_dialog_ = true;
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    canvas.fill(window, theme->shadow.faded(0.4F), 0);
    canvas.unclip();
  }
  card_with_shadow(area);
  if (is_dialog) {
    Rect bar = area.take_top(title_height);
    bar = {bar.left + padding, bar.top + 16, bar.right - 14, bar.bottom - 4};
    if (button(*this, bar.take_right(32), {.name = "close", .icon = Icon::close, .help = "Close"}) ||
        closing_requested_) {
      close_popup();
      needs_relayout = true;
    }
    label(bar, title, theme->title());
  }
  scroll("content", area, padding, [&](Rect& remaining) {
    const float top = remaining.top;
    if (is_dialog) remaining.top -= padding / 2;
    content(remaining);
    const float height = std::ceil(remaining.top - top + 2 * padding);
    if (std::abs(height - heights.GetFloat(id)) > 1) needs_relayout = true;
    heights.SetFloat(id, height);
  });
  ImGui::EndPopup();
}

void Toolkit::menu(const std::string& name, Rect opener, float width, const Content& content) {
  popup(name, [&](float height) { return area_near(opener, opener.left, {width, height}, window); }, {}, content);
}

void Toolkit::dialog(Dialog dialog, std::string_view title, float width, const Content& content) {
  const auto area_for_height = [&](float height) {
    const Rect bounds = window.inset(window.width() < breakpoint::compact_width ? window_margin : 3 * window_margin);
    const Point size{std::floor(std::min(width, bounds.width())), std::floor(std::min(height, bounds.height()))};
    const Point corner{bounds.centre().x - size.x / 2, bounds.top + std::min(64.0F, (bounds.height() - size.y) / 2)};
    return Rect::at({std::round(corner.x), std::round(corner.y)}, size);
  };
  popup(popup_name(dialog), area_for_height, title, content);
}

}  // namespace lateral::ui
