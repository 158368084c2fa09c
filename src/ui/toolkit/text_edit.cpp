// The functions of Toolkit that edit a field's text, in the platform's text box or else in ImGui's.
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "ui/gl/imgui_types.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {
namespace {

/// Refuses a keystroke or a paste that makes the text too long, by putting the last accepted text back.
struct LengthLimit {
  std::size_t max_bytes = 0;
  std::string accepted_text;

  static int enforce(ImGuiInputTextCallbackData* box) {
    const auto& limit = *static_cast<const LengthLimit*>(box->UserData);
    if (limit.max_bytes == 0 || std::cmp_less_equal(box->BufTextLen, limit.max_bytes)) return 0;
    box->DeleteChars(0, box->BufTextLen);
    box->InsertChars(0, limit.accepted_text.c_str());
    return 0;
  }
};

}  // namespace

std::optional<TextChange> Toolkit::edit_text(const Control& field, bool start) {
  const bool holds_words = field.max_bytes > 0;
  if (holds_words) word_fields_.push_back(field.name);
  if (field_to_edit_next_ == field.name) start = true;
  if (start) {
    field_to_edit_next_.clear();
    text_edit_ = {.field_name = field.name, .text = field.value};
    text_edit_->is_in_imgui = !platform.open_text_box(in_window_units(field));
  }
  if (!is_editing(field.name)) return {};
  text_edit_->was_drawn = true;
  if (text_edit_->is_in_imgui) edit_in_imgui(field, start);

  if (!text_edit_->end) {
    if (!std::exchange(text_edit_->has_changed, false) || !holds_words) return {};
    return TextChange{text_edit_->text, false};
  }
  TextEdit edit = *std::exchange(text_edit_, std::nullopt);
  needs_relayout = true;
  if (holds_words && (edit.end == TextEditEnd::tab || edit.end == TextEditEnd::shift_tab)) {
    tabbed_to_ = std::ssize(word_fields_) - 1 + (edit.end == TextEditEnd::tab ? 1 : -1);
  }
  if (!holds_words && (edit.end == TextEditEnd::cancelled || edit.text == field.value)) return {};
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

  const std::string id = "##" + field.name;
  std::string text = text_edit_->text;
  LengthLimit limit{field.max_bytes, text};
  if (is_prose) {
    ImGui::InputTextMultiline(id.c_str(), &text, to_imgui(field.area.size()), ImGuiInputTextFlags_CallbackEdit,
                              LengthLimit::enforce, &limit);
  } else {
    ImGui::InputText(id.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackEdit,
                     LengthLimit::enforce, &limit);
  }
  needs_redraw = true;

  if (ImGui::IsKeyPressed(ImGuiKey_Escape) && !start) {
    // ImGui has just put the original text back, so the text from before this frame is the one that was typed.
    finish_text_edit(text_edit_->text, TextEditEnd::cancelled);
  } else if (ImGui::IsKeyPressed(ImGuiKey_Tab) && !start) {
    finish_text_edit(std::move(text), ImGui::GetIO().KeyShift ? TextEditEnd::shift_tab : TextEditEnd::tab);
  } else if (ImGui::IsItemDeactivated()) {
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

void Toolkit::end_text_frame() {
  const std::optional<std::ptrdiff_t> index = std::exchange(tabbed_to_, std::nullopt);
  field_to_edit_next_ = index && *index >= 0 && *index < std::ssize(word_fields_) ? word_fields_[*index] : "";
  word_fields_.clear();

  // An edit ends if its field has left the screen, as when the browser's Back closes a dialog.
  if (!text_edit_ || std::exchange(text_edit_->was_drawn, false)) return;
  if (!std::exchange(text_edit_, std::nullopt)->is_in_imgui) platform.close_text_box();
}

}  // namespace lateral::ui
