#include "ui/kit/kit.hpp"

#include <imgui.h>
#include <misc/cpp/imgui_stdlib.h>

#include <cmath>
#include <utility>

#include "base/clock.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"

namespace lateral::ui {
namespace {

float line_pitch(const Type& type) {
  return std::round(1.42F * type.size);
}

void apply_style(const Theme& theme) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.FontSizeBase = std::round(theme.body().size * ScreenCanvas::line_in_ems);
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.ChildBorderSize = style.PopupBorderSize = 0;
  style.ScrollbarSize = 9;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
  for (ImVec4& colour : style.Colors) colour = {};
  for (const auto& [part, colour] : {std::pair{ImGuiCol_Text, theme.text},
                                     {ImGuiCol_InputTextCursor, theme.text},
                                     {ImGuiCol_TextSelectedBg, theme.accent.faded(0.25F)},
                                     {ImGuiCol_ScrollbarGrab, theme.axis.faded(0.7F)},
                                     {ImGuiCol_ScrollbarGrabHovered, theme.muted},
                                     {ImGuiCol_ScrollbarGrabActive, theme.muted}}) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(to_imgui(colour));
  }
}

}  // namespace

void Kit::begin(Renderer& renderer) {
  renderer.begin();
  canvas.begin(renderer);
  apply_style(*theme);
  ImGui::NewFrame();
  const ImGuiIO& io = ImGui::GetIO();
  imgui::set_edge_width_to_one_pixel();
  controls_.clear();
  tip_.reset();
  room_for_tips_ = window;
  covered_.clear();
  cursor_ = Cursor::arrow;
  restless = unsettled = scrolls_up_ = scrolls_down_ = false;
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) rested_since_ = now();
  if (io.MouseDown[0]) rested_since_ = INFINITY;

  constexpr float slop = 7;
  const Point moved = pointer_anywhere() - to_point(io.MouseClickedPos[0]);
  if (io.MouseClicked[0]) gesture_ = by_finger() ? Gesture::undecided : Gesture::other;
  if (gesture_ == Gesture::undecided && io.MouseDown[0] && length(moved) > slop) {
    gesture_ = std::abs(moved.y) > std::abs(moved.x) ? Gesture::vertical : Gesture::other;
  }

  ImGui::SetNextWindowPos(top_left(window));
  ImGui::SetNextWindowSize({std::ceil(window.width()), std::ceil(window.height())});
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
}

void Kit::end() {
  draw_tip();
  ImGui::End();
  ImGui::Render();
  platform.show_cursor(cursor_);
}

Control Kit::in_window_units(Control control) const {
  control.area = in_window_units(control.area);
  control.pane = in_window_units(imgui::visible_area());
  return control;
}

Touch Kit::sense(const Control& control, Cursor cursor) {
  controls_.push_back(in_window_units(control));
  const auto state = imgui::add_button_item(ImGui::GetID(control.name.c_str()), control.area);
  if (!state) return {};
  const ImGuiIO& io = ImGui::GetIO();
  const bool may_scroll =
      gesture_ == Gesture::undecided || (gesture_ == Gesture::vertical && ImGui::GetScrollMaxY() > 0);
  const Touch touch{.hovered = state->hovered && (state->held || !by_finger()),
                    .focused = ImGui::IsItemFocused() && imgui::is_focus_visible(),
                    .pressed = state->pressed,
                    .began = state->held && io.MouseClicked[0],
                    .dragged = state->held && io.MouseDown[0] && !may_scroll,
                    .released = state->was_held_by_pointer && !io.MouseDown[0]};
  if (touch.hovered || touch.dragged) cursor_ = cursor;
  if (touch.focused) {
    controls_.back().focused = true;
    canvas.outline(control.area.inset(-2), {theme->accent, 2}, 9);
  }
  return touch;
}

void Kit::abandon_touch() const {
  if (gesture_ == Gesture::undecided) imgui::release_held_item();
}

Kit::Group::Group(const std::string& name) {
  ImGui::PushID(name.c_str());
}
Kit::Group::~Group() {
  ImGui::PopID();
}

Point Kit::arrows(bool vertical_too) {
  const auto presses = [](ImGuiKey key) { return imgui::claim_key_for_last_item(key) ? 1.0F : 0.0F; };
  return {presses(ImGuiKey_RightArrow) - presses(ImGuiKey_LeftArrow),
          vertical_too ? presses(ImGuiKey_DownArrow) - presses(ImGuiKey_UpArrow) : 0};
}

bool Kit::focus_at_end(bool last) const {
  const auto usable = [](const Control& control) { return control.role != Control::Role::status; };
  const auto focused = std::ranges::find_if(controls_, &Control::focused);
  if (focused == controls_.end() || imgui::is_any_popup_open()) return false;
  return last ? std::none_of(focused + 1, controls_.end(), usable) : focused == controls_.begin();
}

std::optional<Point> Kit::pointer() {
  if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return {};
  return pointer_anywhere();
}

Point Kit::pointer_anywhere() {
  return to_point(ImGui::GetIO().MousePos);
}
bool Kit::by_finger() {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
}

bool Kit::pointer_is_down() {
  return ImGui::GetIO().MouseDown[0];
}

void Kit::label(Rect area, std::string_view text, const Type& type) {
  const float x = area.left + area.width() * static_cast<int>(type.align) / 2;
  canvas.text({x, area.centre().y}, canvas.shorten(text, type, area.width()), type);
}

bool Kit::paragraph(Rect& flow, std::string_view text, const Type& type, std::size_t most_lines) {
  std::vector<std::string> lines = canvas.wrap(text, type, flow.width());
  const bool whole = lines.size() <= most_lines;
  if (!whole && most_lines > 0) lines[most_lines - 1] += " " + lines[most_lines];
  lines.resize(std::min(lines.size(), most_lines));
  for (const std::string& line : lines) label(flow.take_top(line_pitch(type)), line, type);
  return whole;
}

float Kit::height_of(std::string_view text, const Type& type, float width, std::size_t most_lines) const {
  return line_pitch(type) * std::min(canvas.wrap(text, type, width).size(), most_lines);
}

void Kit::status(Rect& flow, const std::string& name, const std::string& text, const Type& type) {
  const float top = flow.top;
  paragraph(flow, text, type);
  announce({name, {}, Control::Role::status, text, {flow.left, top, flow.right, flow.top}});
}

void Kit::card(Rect area, float radius) {
  canvas.fill(area, theme->paper, radius);
  canvas.outline(area, {theme->grid}, radius);
}

void Kit::tip(Rect near, std::vector<std::string> lines) {
  if (!lines.empty()) tip_ = {near, std::move(lines)};
}

void Kit::explain(Rect area, std::string_view help) {
  constexpr double delay = 0.4;
  const auto at = pointer();
  if (help.empty() || !at || !area.holds(*at) || by_finger() || std::isinf(rested_since_)) return;
  if (now() - rested_since_ < delay) {
    restless = true;
  } else {
    tip(area, {std::string(help)});
  }
}

std::optional<std::string> Kit::entry(const Control& field, bool start) {
  if (start) {
    entering_ = field.name;
    draft_ = field.value;
    entering_here_ = !platform.enter_text(in_window_units(field));
  }
  if (entering_ != field.name) return {};
  if (entering_here_) {
    canvas.fill(field.area, theme->paper, 6);
    canvas.outline(field.area, {theme->accent, 1.5F}, 6);
    ImGui::SetCursorScreenPos(top_left(field.area));
    ImGui::SetNextItemWidth(field.area.width());
    const bool is_prose = field.role == Control::Role::prose;
    ImGui::GetStyle().FramePadding = {7, is_prose ? 7 : (field.area.height() - ImGui::GetFontSize()) / 2};
    if (start) ImGui::SetKeyboardFocusHere();
    if (is_prose) {
      ImGui::InputTextMultiline("##entry", &draft_, to_imgui(field.area.size()),
                                ImGuiInputTextFlags_CtrlEnterForNewLine);
    } else {
      ImGui::InputText("##entry", &draft_, ImGuiInputTextFlags_AutoSelectAll);
    }
    if (ImGui::IsItemDeactivated()) finish_entry(draft_);
    restless = true;
  }
  if (!entered_) return {};
  entering_.clear();
  unsettled = true;
  auto text = std::exchange(entered_, std::nullopt);
  return text == field.value ? std::nullopt : text;
}

void Kit::finish_entry(std::optional<std::string> text) {
  if (!text) entering_.clear();
  entered_ = std::move(text);
}

}  // namespace lateral::ui
