#include <imgui.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "ui/breakpoints.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/imgui_adapter.hpp"
#include "ui/kit/widgets.hpp"

namespace lateral::ui {
namespace {

constexpr ImGuiWindowFlags plain_layer =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float margin = 8;
constexpr float endless = 1e6F;

std::string popup_name(Dialog dialog) {
  return text::format("dialog {}", std::to_underlying(dialog));
}

void place_next_window(Rect area) {
  ImGui::SetNextWindowPos(top_left(area));
  ImGui::SetNextWindowSize(to_imgui(area.size()));
}

/// Below `near` if there is room, else above, and always within the window.
Rect placed_near(Rect near, float left, Point size, Rect window) {
  window = window.inset(margin);
  size = {std::min(size.x, window.width()), std::min(size.y, window.height())};
  const float top = near.bottom + 6 + size.y <= window.bottom ? near.bottom + 6 : near.top - 6 - size.y;
  return Rect::at(
      {std::round(std::max(window.left, std::min(left, window.right - size.x))), std::round(std::max(top, window.top))},
      size);
}

}  // namespace

void Kit::raised(Rect area) {
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  for (int spread = 1; spread < 12; spread += 2) {
    const Rect shade{area.left, area.top + 4, area.right, area.bottom + 4};
    canvas.outline(shade.inset(2.0F - spread / 2.0F), {theme->shadow.faded(0.016F), 4.0F + spread},
                   12.0F + spread / 2.0F);
  }
  card(area, 12);
  canvas.unclip();
}

void Kit::draw_tip() {
  if (!tip_) return;
  const Type type = coloured(Type{.size = 12}, theme->paper);
  const auto type_of = [&](std::size_t line) { return line == 0 && tip_->lines.size() > 1 ? bold(type) : type; };
  Point size;
  for (std::size_t i = 0; i < tip_->lines.size(); ++i) {
    size.x = std::max(size.x, std::min(canvas.width_of(tip_->lines[i], type_of(i)) + 1, 290.0F));
  }
  for (std::size_t i = 0; i < tip_->lines.size(); ++i) size.y += height_of(tip_->lines[i], type_of(i), size.x);
  const Rect area =
      placed_near(tip_->near, tip_->near.centre().x - size.x / 2 - 10, size + Point{20, 12}, room_for_tips_);
  place_next_window(area.inset(-1));
  ImGui::Begin("tip", nullptr, plain_layer | ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs);
  if (ImGui::IsWindowAppearing()) unsettled = true;
  canvas.fill(area, theme->text.faded(0.95F), 7);
  announce({"tip", {}, Control::Role::status, text::join(tip_->lines, "\n"), area});
  Rect flow = area.inset(10, 6);
  for (std::size_t i = 0; i < tip_->lines.size(); ++i) paragraph(flow, tip_->lines[i], type_of(i));
  ImGui::End();
}

void Kit::keep_tips_off(Rect area) {
  if (area.right < window.right) {
    room_for_tips_.left = area.right;
  } else {
    room_for_tips_.bottom = area.top;
  }
}

bool Kit::covers(Rect area) const {
  return std::ranges::any_of(covered_, [&](Rect layer) {
    return layer.left < area.right && layer.right > area.left && layer.top < area.bottom && layer.bottom > area.top;
  });
}

void Kit::follow_finger() {
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiID id = imgui::current_window_id();
  if (io.MouseClicked[0] && (pointer() || flung_ == id)) {
    // A finger that catches a gliding panel only stops it.
    if (pointer() && flung_ == id && std::abs(fling_speed_) > 300) gesture_ = Gesture::vertical;
    fling_speed_ = 0;
    flung_ = pointer() ? id : 0;
  }
  if (flung_ != id || gesture_ != Gesture::vertical || ImGui::GetScrollMaxY() <= 0) return;
  if (io.MouseDown[0]) {
    imgui::release_held_item();
    if (io.MouseDelta.y != 0) fling_speed_ = std::clamp(io.MouseDelta.y / io.DeltaTime, -3000.0F, 3000.0F);
    ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
  } else if (platform.prefers_stillness()) {
    fling_speed_ = 0;
  } else {
    const float depth = ImGui::GetScrollY() - fling_speed_ * io.DeltaTime;
    ImGui::SetScrollY(depth);
    if (depth <= 0 || depth >= ImGui::GetScrollMaxY()) fling_speed_ = 0;
  }
  fling_speed_ *= std::exp(-(io.MouseDown[0] ? 12 : 4) * io.DeltaTime);
  restless = restless || std::abs(fling_speed_) > 30;
  if (!restless) fling_speed_ = 0;
}

void Kit::scroll(const std::string& name, Rect area, float padding, const Content& content) {
  if (area.width() < 1 || area.height() < 1) return;
  ImGui::SetCursorScreenPos(top_left(area));
  ImGui::BeginChild(name.c_str(), to_imgui(area.size()), ImGuiChildFlags_NavFlattened, ImGuiWindowFlags_NoMove);
  Rect flow{area.left + padding, area.top + padding - ImGui::GetScrollY(), area.right - padding, endless};
  content(flow);
  // After the content, which may keep the finger's drag for itself.
  follow_finger();
  if (pointer()) {
    scrolls_up_ = ImGui::GetScrollY() > 0;
    scrolls_down_ = ImGui::GetScrollY() < ImGui::GetScrollMaxY();
  }
  const float height = std::floor(flow.top + padding + ImGui::GetScrollY() - area.top);
  if (std::abs(std::max(0.0F, height - area.height()) - ImGui::GetScrollMaxY()) > 2) unsettled = true;
  ImGui::SetCursorPos({0, height - 1});
  ImGui::Dummy({0, 0});
  ImGui::EndChild();
}

float Kit::scrolled() {
  return ImGui::GetScrollY();
}

void Kit::scroll_to(float depth) {
  ImGui::SetScrollY(depth);
  unsettled = true;
}

void Kit::overlay(const std::string& name, Rect area, const Content& content) {
  ImGui::SetCursorScreenPos(top_left(area));
  ImGui::BeginChild(name.c_str(), to_imgui(area.size()), ImGuiChildFlags_NavFlattened, plain_layer);
  raised(area);
  content(area);
  ImGui::EndChild();
}

void Kit::open_menu(const std::string& name) {
  ImGui::OpenPopup(name.c_str());
}

void Kit::open_dialog(Dialog dialog) {
  ImGui::OpenPopup(popup_name(dialog).c_str());
}

void Kit::close() {
  ImGui::CloseCurrentPopup();
}

void Kit::popup(const std::string& name, const std::function<Rect(float height)>& place, std::string_view title,
                const Content& content) {
  if (!ImGui::IsPopupOpen(name.c_str())) return;
  ImGuiStorage& heights = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(name.c_str());
  const float heading = title.empty() ? 0 : 52;
  const float padding = title.empty() ? 6 : 20;
  Rect area = place(heading + heights.GetFloat(id, 100));
  place_next_window(area);
  if (!ImGui::BeginPopup(name.c_str(), plain_layer)) return;
  covered_.push_back(title.empty() ? area : window);
  if (!title.empty()) {
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    canvas.fill(window, theme->shadow.faded(0.4F), 0);
    canvas.unclip();
  }
  raised(area);
  if (!title.empty()) {
    Rect bar = area.take_top(heading);
    bar = {bar.left + padding, bar.top + 16, bar.right - 14, bar.bottom - 4};
    if (button(*this, bar.take_right(32), {.name = "close", .icon = Icon::close, .help = "Close"})) close();
    label(bar, title, theme->title());
  }
  scroll("content", area, padding, [&](Rect& flow) {
    const float top = flow.top;
    if (!title.empty()) flow.top -= padding / 2;
    content(flow);
    const float height = std::ceil(flow.top - top + 2 * padding);
    if (std::abs(height - heights.GetFloat(id)) > 1) unsettled = true;
    heights.SetFloat(id, height);
  });
  ImGui::EndPopup();
}

void Kit::menu(const std::string& name, Rect opener, float width, const Content& content) {
  popup(name, [&](float height) { return placed_near(opener, opener.left, {width, height}, window); }, {}, content);
}

void Kit::dialog(Dialog dialog, std::string_view title, float width, const Content& content) {
  const auto place = [&](float height) {
    const Rect room = window.inset(window.width() < breakpoint::compact_width ? margin : 3 * margin);
    const Point size{std::floor(std::min(width, room.width())), std::floor(std::min(height, room.height()))};
    const Point corner{room.centre().x - size.x / 2, room.top + std::min(64.0F, (room.height() - size.y) / 2)};
    return Rect::at({std::round(corner.x), std::round(corner.y)}, size);
  };
  popup(popup_name(dialog), place, title, content);
}

}  // namespace lateral::ui
