#include "apps/browser/page_worksheet.hpp"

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
  constexpr std::array kinds{"paragraph", "bullet", "heading", "equation", "question"};
  val list = val::array();
  for (const lesson::Block& block : blocks) {
    val spans = val::array();
    for (const lesson::Span& span : block.spans) spans.call<void>("push", to_object(span));
    val object = val::object();
    object.set("kind", std::string(kinds[static_cast<int>(block.kind)]));
    object.set("spans", spans);
    list.call<void>("push", object);
  }
  return list;
}

}  // namespace

val to_object(const session::Worksheet& sheet) {
  val object = val::object();
  object.set("heading", sheet.heading);
  object.set("title", sheet.title);
  object.set("step", sheet.step);
  object.set("steps", sheet.steps);
  object.set("prompt", to_list(sheet.prompt));
  object.set("box", sheet.box);
  object.set("written", sheet.written);
  object.set("answer", to_list(sheet.answer));
  object.set("hint", sheet.hint);
  object.set("canGoBack", sheet.can_go_back);
  object.set("next", val::array(std::vector{sheet.next.label, sheet.next.action, sheet.next.argument}));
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
