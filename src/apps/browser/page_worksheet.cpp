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
  object.set("hint", sheet.hint);
  object.set("canGoBack", sheet.can_go_back);
  const session::ActionText next = session::write_action(sheet.next.action);
  object.set("next", val::array(std::vector{sheet.next.label, std::string(next.name), next.argument}));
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
                                     {"on-accent", theme.on_accent}}) {
    object.set(name, to_css(colour));
  }
  return object;
}

}  // namespace lateral::browser
