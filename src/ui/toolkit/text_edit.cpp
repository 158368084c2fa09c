// The functions of Toolkit that edit a field's text, in the platform's text box or else in ImGui's.
#include <misc/cpp/imgui_stdlib.h>

#include <utility>

#include "ui/gl/imgui_types.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {

std::optional<std::string> Toolkit::edit_text(const Control& field, bool start) {
  if (start) {
    edited_field_ = field.name;
    draft_ = field.value;
    edits_in_imgui_ = !platform.open_text_box(in_window_units(field));
  }
  if (edited_field_ != field.name) return {};
  if (edits_in_imgui_) {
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
    if (ImGui::IsItemDeactivated()) finish_text_edit(draft_);
    needs_redraw = true;
  }
  if (!finished_text_) return {};
  edited_field_.clear();
  needs_relayout = true;
  auto text = std::exchange(finished_text_, std::nullopt);
  return text == field.value ? std::nullopt : text;
}

void Toolkit::finish_text_edit(std::optional<std::string> text) {
  if (!text) edited_field_.clear();
  finished_text_ = std::move(text);
}

}  // namespace lateral::ui
