// The functions of Toolkit that edit a field's text, in the platform's text box or else in ImGui's.
#include <imgui.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/imgui_adapter.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {
namespace {

/// Replaces a space with a line break wherever a line would be wider than `width`. The text keeps its length.
std::string with_soft_breaks(std::string text, float width) {
  float line_width = 0;
  for (std::size_t start = 0; start < text.size();) {
    // Each word is measured with the space or the line break before it.
    const std::size_t end = std::min(text.find_first_of(" \n", start + 1), text.size());
    const auto width_from = [&](std::size_t first) { return ImGui::CalcTextSize(&text[first], &text[end]).x; };
    if (text[start] == ' ' && line_width > 0 && line_width + width_from(start) > width) text[start] = '\n';
    line_width = text[start] == '\n' ? width_from(start + 1) : line_width + width_from(start);
    start = end;
  }
  return text;
}

/// The text of one of ImGui's boxes. ImGui cannot wrap lines, so its box is given a copy with soft breaks, and each
/// edit of that copy is repeated here.
struct BoxText {
  std::string text;
  std::size_t max_bytes = 0;        ///< If it is 0, there is no limit.
  std::optional<float> wrap_width;  ///< It is empty for a box of one line.
  bool moves_caret_to_end = false;

  [[nodiscard]] std::string shown() const { return wrap_width ? with_soft_breaks(text, *wrap_width) : text; }

  /// An edit ends at the caret, which tells a typed line break from a soft one beside it.
  [[nodiscard]] std::string edited_like(std::string_view after, std::size_t caret) const {
    const std::string before = shown();
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t tail = 0;
    while (tail < std::min(shorter, after.size() - caret) && before.rbegin()[tail] == after.rbegin()[tail]) ++tail;
    std::size_t head = 0;
    while (head + tail < shorter && before[head] == after[head]) ++head;
    return std::string(text).replace(head, before.size() - head - tail, after.substr(head, after.size() - head - tail));
  }

  static int follow(ImGuiInputTextCallbackData* box) {
    auto& self = *static_cast<BoxText*>(box->UserData);
    const std::string_view in_box(box->Buf, box->BufTextLen);
    if (self.max_bytes > 0 && in_box.size() > self.max_bytes) {
      // A keystroke or a paste that makes the text too long is refused, by putting the last accepted text back.
      box->DeleteChars(0, box->BufTextLen);
      box->InsertChars(0, self.shown().c_str());
    } else {
      if (box->EventFlag == ImGuiInputTextFlags_CallbackEdit || in_box.size() != self.text.size()) {
        self.text = self.edited_like(in_box, std::min<std::size_t>(box->CursorPos, in_box.size()));
      }
      // The buffer is not marked as dirty, because moving the soft breaks must not be a step of the box's own undo.
      std::ranges::copy(self.shown(), box->Buf);
    }
    if (std::exchange(self.moves_caret_to_end, false)) {
      box->CursorPos = box->SelectionStart = box->SelectionEnd = box->BufTextLen;
    }
    return 0;
  }
};

}  // namespace

std::optional<TextChange> Toolkit::edit_text(const Control& field, bool start) {
  const bool is_free_text = field.max_bytes > 0;
  const ImGuiID panel = imgui::current_window_id();
  if (is_free_text) free_text_fields_[panel].push_back(field.name);
  if (field_to_edit_next_ == field.name) start = true;
  // If another window has changed the words, the edit starts again from them, so that it does not overwrite them.
  if (is_editing(field.name) && text_edit_->is_in_imgui && field.role == Control::Role::prose &&
      text::trim(field.value) != text::trim(text_edit_->text)) {
    imgui::release_held_item();
    start = true;
  }
  if (start) {
    field_to_edit_next_.clear();
    text_edit_ = {.field_name = field.name, .text = field.value};
    text_edit_->is_in_imgui = !platform.open_text_box(in_window_units(field));
  }
  if (!is_editing(field.name)) return {};
  text_edit_->was_drawn = true;
  if (text_edit_->is_in_imgui) edit_in_imgui(field, start);

  if (!text_edit_->end) {
    if (!std::exchange(text_edit_->has_changed, false) || !is_free_text) return {};
    return TextChange{text_edit_->text, false};
  }
  TextEdit edit = *std::exchange(text_edit_, std::nullopt);
  needs_relayout = true;
  if (is_free_text && (edit.end == TextEditEnd::tab || edit.end == TextEditEnd::shift_tab)) {
    tab_target_index_ = {panel, std::ssize(free_text_fields_[panel]) - 1 + (edit.end == TextEditEnd::tab ? 1 : -1)};
    tabbed_out_of_free_text = true;
  }
  if (!is_free_text && (edit.end == TextEditEnd::cancelled || edit.text == field.value)) return {};
  return TextChange{std::move(edit.text)};
}

void Toolkit::edit_in_imgui(const Control& field, bool start) {
  canvas.fill(field.area, theme->paper, 6);
  canvas.outline(field.area, {theme->accent, 1.5F}, 6);
  ImGui::SetCursorScreenPos(top_left(field.area));
  ImGui::SetNextItemWidth(field.area.width());
  const bool is_prose = field.role == Control::Role::prose;
  ImGui::GetStyle().FramePadding = {7, is_prose ? 7 : (field.area.height() - ImGui::GetFontSize()) / 2};
  if (start) ImGui::SetKeyboardFocusHere();
  // A box that grows with its text must not take the caret out of its panel's sight.
  const bool has_grown = std::exchange(text_edit_->box_height, field.area.height()) < field.area.height();
  if (const float hidden = field.area.bottom + 4 - imgui::visible_area().bottom; is_prose && has_grown && hidden > 0) {
    ImGui::SetScrollY(ImGui::GetScrollY() + hidden);
  }

  const std::string id = "##" + field.name;
  BoxText box{text_edit_->text, field.max_bytes};
  constexpr ImGuiInputTextFlags callbacks = ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_CallbackAlways;
  if (is_prose) {
    box.wrap_width = field.area.width() - 2 * ImGui::GetStyle().FramePadding.x - ImGui::GetStyle().ScrollbarSize;
    box.moves_caret_to_end = !text_edit_->has_caret;
    std::string shown = box.shown();
    ImGui::InputTextMultiline(id.c_str(), &shown, to_imgui(field.area.size()), callbacks, BoxText::follow, &box);
  } else {
    std::string shown = box.shown();
    ImGui::InputText(id.c_str(), &shown, callbacks | ImGuiInputTextFlags_AutoSelectAll, BoxText::follow, &box);
  }
  std::string text = std::move(box.text);
  needs_redraw = true;
  // ImGui takes characters only some passes after it was asked to, and a fast typist must not get there first.
  if (!text_edit_->has_caret || !ImGui::GetIO().WantTextInput) needs_relayout = true;
  if (ImGui::IsItemActive()) text_edit_->has_caret = true;

  if (ImGui::IsKeyPressed(ImGuiKey_Escape) && !start) {
    // ImGui has just put the original text back, so the text from before this frame is the one that was typed.
    finish_text_edit(text_edit_->text, TextEditEnd::cancelled);
  } else if (ImGui::IsKeyPressed(ImGuiKey_Tab) && !start) {
    finish_text_edit(std::move(text), ImGui::GetIO().KeyShift ? TextEditEnd::shift_tab : TextEditEnd::tab);
  } else if (ImGui::IsItemDeactivated() && !start) {
    finish_text_edit(std::move(text), TextEditEnd::accepted);
  } else if (text != text_edit_->text) {
    change_text(std::move(text));
  }
}

void Toolkit::change_text(std::string text) {
  if (!text_edit_) return;
  text_edit_->text = std::move(text);
  text_edit_->has_changed = true;
}

void Toolkit::finish_text_edit(std::string text, TextEditEnd end) {
  if (!text_edit_) return;
  text_edit_->text = std::move(text);
  text_edit_->end = end;
}

void Toolkit::finish_frame_for_text_fields() {
  field_to_edit_next_.clear();
  if (const auto target = std::exchange(tab_target_index_, std::nullopt)) {
    const auto& [panel, index] = *target;
    if (index >= 0 && index < std::ssize(free_text_fields_[panel]))
      field_to_edit_next_ = free_text_fields_[panel][index];
  }
  free_text_fields_.clear();
  if (!field_to_edit_next_.empty()) needs_relayout = true;

  // An edit ends if its field has left the screen, as when the browser's Back closes a dialog.
  if (!text_edit_ || std::exchange(text_edit_->was_drawn, false)) return;
  if (!std::exchange(text_edit_, std::nullopt)->is_in_imgui) platform.close_text_box();
}

}  // namespace lateral::ui
