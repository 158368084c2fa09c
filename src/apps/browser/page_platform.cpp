#include "apps/browser/page_platform.hpp"

#include "apps/browser/js_names.hpp"
#include "apps/browser/page_worksheet.hpp"

namespace lateral::browser {
namespace {

/// The argument that the browser's `history.go` takes.
int history_offset(ui::HistoryDirection direction) {
  return direction == ui::HistoryDirection::back ? -1 : 1;
}

emscripten::val to_box(figure::Rect area) {
  auto box = emscripten::val::object();
  box.set("x", area.left);
  box.set("y", area.top);
  box.set("width", area.width());
  box.set("height", area.height());
  return box;
}

}  // namespace

emscripten::val to_object(const ui::Control& control) {
  emscripten::val object = to_box(control.area);
  object.set("name", control.name);
  object.set("label", control.label);
  object.set("role", js_name(control.role));
  object.set("value", control.value);
  object.set("pane", to_box(control.pane));
  object.set("focused", control.focused);
  return object;
}

std::string PagePlatform::site() const {
  const auto own = host_["site"].as<std::string>();
  return own.empty() ? LATERAL_SITE : own;
}

void PagePlatform::copy(const std::string& text) {
  host_.call<void>("copy", text);
}

void PagePlatform::show_cursor(ui::Cursor cursor) {
  host_.call<void>("showCursor", js_name(cursor));
}

bool PagePlatform::enter_text(const ui::Control& field) {
  host_.call<void>("enterText", to_object(field));
  return true;
}

bool PagePlatform::show_worksheet(const session::Worksheet& sheet, figure::Rect area) {
  if (sheet != sheet_) host_["worksheet"].call<void>("fill", to_object(sheet_ = sheet));
  host_["worksheet"].call<void>("place", area.left, area.top, area.width(), area.height());
  return true;
}

void PagePlatform::show_look(const ui::Theme& theme, float zoom) {
  const std::pair look{&theme, zoom};
  if (std::exchange(look_, look) != look) host_.call<void>("showLook", to_object(theme), zoom);
}

bool PagePlatform::prefers_stillness() const {
  return host_["stillness"]["matches"].as<bool>();
}

void PagePlatform::show_credits() {
  host_.call<void>("showCredits");
}

std::string PagePlatform::save(const std::string& name, std::string_view bytes) {
  host_["files"].call<void>("save", name, emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
  return "Downloaded " + name;
}

std::string PagePlatform::page() const {
  return host_["files"]["source"].as<std::string>();
}

void PagePlatform::pick_file() {
  host_["files"].call<void>("pick");
}

bool PagePlatform::has_history() const {
  return !host_["history"].isUndefined();
}
bool PagePlatform::can_go(ui::HistoryDirection direction) const {
  return host_["history"].call<bool>("canGo", history_offset(direction));
}
void PagePlatform::go(ui::HistoryDirection direction) {
  host_["history"].call<void>("go", history_offset(direction));
}

}  // namespace lateral::browser
