#include "apps/browser/page_outline.hpp"

#include "figure/values.hpp"
#include "session/outline.hpp"

namespace lateral::browser {

using emscripten::val;

val outline_of(const session::Session& session) {
  constexpr std::array kinds{"heading", "text", "button", "toggle", "choice", "field", "figure"};
  val list = val::array();
  for (const session::Entry& entry : session::outline(session)) {
    val options = val::array();
    for (const auto& [key, label] : entry.options) {
      options.call<void>("push", val::array(std::vector{std::string(key), std::string(label)}));
    }
    val object = val::object();
    object.set("kind", std::string(kinds[static_cast<int>(entry.kind)]));
    object.set("label", entry.label);
    object.set("action", entry.action);
    object.set("argument", entry.argument);
    object.set("value", entry.value);
    object.set("help", entry.help);
    object.set("options", options);
    list.call<void>("push", object);
  }
  return list;
}

val values_of(const session::Session& session, const std::string& key) {
  val list = val::array();
  for (const session::FigureCard& exhibit : session.exhibits()) {
    if (exhibit.key != key || !exhibit.figure) continue;
    for (const figure::ValueTable& table : figure::tabulate(*exhibit.figure)) {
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
