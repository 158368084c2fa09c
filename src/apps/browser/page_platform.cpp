#include "apps/browser/page_platform.hpp"

#include "apps/browser/js_names.hpp"
#include "apps/browser/page_worksheet.hpp"
#include "base/text.hpp"

namespace lateral::browser {
namespace {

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
  object.set("maxBytes", control.max_bytes);
  return object;
}

std::string PagePlatform::public_address() const {
  const auto page_address = host_["publicAddress"].as<std::string>();
  return page_address.empty() ? LATERAL_SITE : page_address;
}

bool PagePlatform::public_address_lacks_query() const {
  return host_["publicAddressLacksQuery"].as<bool>();
}

void PagePlatform::copy_to_clipboard(const std::string& text) {
  host_.call<void>("copy", text);
}

void PagePlatform::set_cursor(ui::Cursor cursor) {
  host_.call<void>("setCursor", js_name(cursor));
}

bool PagePlatform::open_text_box(const ui::Control& field) {
  host_.call<void>("openTextBox", to_object(field));
  return true;
}

void PagePlatform::close_text_box() {
  host_.call<void>("closeTextBox");
}

bool PagePlatform::show_worksheet(const session::Worksheet& sheet, figure::Rect area) {
  if (sheet != sheet_) host_["worksheet"].call<void>("setContent", to_object(sheet_ = sheet));
  host_["worksheet"].call<void>("setArea", area.left, area.top, area.width(), area.height());
  return true;
}

void PagePlatform::apply_theme(const ui::Theme& theme, float zoom) {
  const std::pair theme_and_zoom{&theme, zoom};
  if (std::exchange(applied_theme_, theme_and_zoom) != theme_and_zoom) {
    host_.call<void>("applyTheme", to_object(theme), zoom);
  }
}

bool PagePlatform::prefers_reduced_motion() const {
  return host_["reducedMotion"]["matches"].as<bool>();
}

void PagePlatform::show_credits() {
  host_.call<void>("showCredits");
}

ui::SavedFile PagePlatform::save_file(const std::string& name, std::string_view bytes) {
  host_["files"].call<void>("save", name, emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
  // A page is never told whether its download happened.
  if (!host_["files"]["mayBeBlocked"].as<bool>()) return {text::format("Your browser is saving {}.", name)};

  const std::string caution =
      text::format("If {} does not appear among your downloads, this site has blocked it.", name);
  if (!name.ends_with(".lateral")) {
    return {caution + " Then open the link from Share in a tab of its own, and save it there.", false};
  }
  host_.call<void>("showTextToCopy", caution + " This link holds the same, so you can copy it instead.",
                   public_address() + std::string(text::trim(bytes)));
  return {caution + " Then use the link instead.", false};
}

std::string PagePlatform::page_html() const {
  return host_["files"]["source"].as<std::string>();
}

void PagePlatform::pick_file() {
  host_["files"].call<void>("pick");
}

}  // namespace lateral::browser
