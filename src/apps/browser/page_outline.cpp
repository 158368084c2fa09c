#include "apps/browser/page_outline.hpp"

#include "apps/browser/js_names.hpp"
#include "figure/values.hpp"
#include "session/outline.hpp"

namespace lateral::browser {

using emscripten::val;

val outline_of(const session::Session& session) {
  val list = val::array();
  for (const session::OutlineEntry& entry : session::outline(session)) {
    val options = val::array();
    for (const auto& [key, label] : entry.options) {
      options.call<void>("push", val::array(std::vector{std::string(key), std::string(label)}));
    }
    val object = val::object();
    object.set("kind", js_name(entry.kind));
    object.set("label", entry.label);
    object.set("action", std::string(entry.action.name));
    object.set("argument", entry.action.argument);
    object.set("value", entry.value);
    object.set("help", entry.help);
    object.set("options", options);
    list.call<void>("push", object);
  }
  return list;
}

val value_tables_of(const session::Session& session, const std::string& key) {
  val list = val::array();
  for (const session::FigureCard& card : session.scheduler().figure_cards()) {
    if (card.key != key || !card.figure) continue;
    for (const figure::ValueTable& table : figure::tabulate(*card.figure)) {
      val rows = val::array();
      for (const std::vector<std::string>& row : table.rows) rows.call<void>("push", val::array(row));
      val object = val::object();
      object.set("title", table.title);
      object.set("rows", rows);
      list.call<void>("push", object);
    }
  }
  return list;
}

}  // namespace lateral::browser
