#pragma once

#include "lesson/lesson.hpp"
#include "session/outline.hpp"
#include "ui/platform.hpp"

/// The strings by which JavaScript knows the members of our enums. web/core.d.ts lists them, and cursors are as in CSS.
namespace lateral::browser {

std::string js_name(ui::Control::Role role);
std::string js_name(ui::Cursor cursor);
std::string js_name(session::OutlineEntry::Kind kind);
std::string js_name(lesson::Block::Kind kind);

/// Any other name is taken as "accepted", which loses no text.
ui::TextEditEnd text_edit_end_named(std::string_view name);

}  // namespace lateral::browser
