#include "apps/browser/page_worksheet.hpp"

#include "apps/browser/js_names.hpp"
#include "session/action_text.hpp"

namespace lateral::browser {
namespace {

using emscripten::val;

val to_object(const lesson::Span& span) {
  val object = val::object();
  object.set("text", span.text);
  object.set("strong", span.strong);
  object.set("emphasis", span.emphasis);
  object.set("code", span.code);
  object.set("edit", span.edit);
  return object;
}

val to_list(std::span<const lesson::Block> blocks) {
  val list = val::array();
  for (const lesson::Block& block : blocks) {
    val spans = val::array();
    for (const lesson::Span& span : block.spans) spans.call<void>("push", to_object(span));
    val object = val::object();
    object.set("kind", js_name(block.kind));
    object.set("spans", spans);
    list.call<void>("push", object);
  }
  return list;
}

val to_object(const session::Worksheet::Button& button) {
  const session::ActionText action = session::write_action(button.action);
  val object = val::object();
  object.set("label", button.label);
  object.set("action", std::string(action.name));
  object.set("argument", action.argument);
  return object;
}

val to_list(std::span<const session::Worksheet::Button> buttons) {
  val list = val::array();
  for (const session::Worksheet::Button& button : buttons) list.call<void>("push", to_object(button));
  return list;
}

}  // namespace

val to_object(const session::Worksheet& sheet) {
  val object = val::object();
  object.set("lessonTitle", sheet.lesson_title);
  object.set("title", sheet.title);
  object.set("step", sheet.step);
  object.set("stepCount", sheet.step_count);
  object.set("prompt", to_list(sheet.prompt));
  object.set("answerLabel", sheet.answer_label);
  object.set("studentAnswer", sheet.student_answer);
  object.set("solution", to_list(sheet.solution));
  object.set("isReadOnly", sheet.is_read_only);
  object.set("status", sheet.status);
  object.set("statusIsWarning", sheet.status_is_warning);
  object.set("statusButtons", to_list(sheet.status_buttons));
  object.set("canGoBack", sheet.can_go_back);
  object.set("next", to_object(sheet.next));
  return object;
}

val to_object(const ui::Theme& theme) {
  val object = val::object();
  for (const auto& [name, colour] : {std::pair{"paper", theme.paper},
                                     {"wash", theme.wash},
                                     {"grid", theme.grid},
                                     {"axis", theme.axis},
                                     {"muted", theme.muted},
                                     {"text", theme.text},
                                     {"accent", theme.accent},
                                     {"tint", theme.tint},
                                     {"warning", theme.warning},
                                     {"on-accent", theme.on_accent}}) {
    object.set(name, to_css(colour));
  }
  return object;
}

}  // namespace lateral::browser
