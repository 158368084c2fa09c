#include "apps/browser/js_names.hpp"

#include <utility>

namespace lateral::browser {

std::string js_name(ui::Control::Role role) {
  switch (role) {
    case ui::Control::Role::button: return "button";
    case ui::Control::Role::toggle: return "toggle";
    case ui::Control::Role::slider: return "slider";
    case ui::Control::Role::field: return "field";
    case ui::Control::Role::prose: return "prose";
    case ui::Control::Role::figure: return "figure";
    case ui::Control::Role::status: return "status";
  }
  std::unreachable();
}

std::string js_name(ui::Cursor cursor) {
  switch (cursor) {
    case ui::Cursor::arrow: return "default";
    case ui::Cursor::hand: return "pointer";
    case ui::Cursor::text: return "text";
    case ui::Cursor::grab: return "grab";
    case ui::Cursor::cross: return "crosshair";
  }
  std::unreachable();
}

std::string js_name(session::OutlineEntry::Kind kind) {
  switch (kind) {
    case session::OutlineEntry::Kind::heading: return "heading";
    case session::OutlineEntry::Kind::text: return "text";
    case session::OutlineEntry::Kind::button: return "button";
    case session::OutlineEntry::Kind::toggle: return "toggle";
    case session::OutlineEntry::Kind::choice: return "choice";
    case session::OutlineEntry::Kind::field: return "field";
    case session::OutlineEntry::Kind::figure: return "figure";
  }
  std::unreachable();
}

std::string js_name(lesson::Block::Kind kind) {
  switch (kind) {
    case lesson::Block::Kind::paragraph: return "paragraph";
    case lesson::Block::Kind::bullet: return "bullet";
    case lesson::Block::Kind::heading: return "heading";
    case lesson::Block::Kind::equation: return "equation";
    case lesson::Block::Kind::question: return "question";
  }
  std::unreachable();
}

ui::TextEditEnd text_edit_end_named(std::string_view name) {
  if (name == "cancelled") return ui::TextEditEnd::cancelled;
  if (name == "tab") return ui::TextEditEnd::tab;
  if (name == "shift-tab") return ui::TextEditEnd::shift_tab;
  return ui::TextEditEnd::accepted;
}

}  // namespace lateral::browser
