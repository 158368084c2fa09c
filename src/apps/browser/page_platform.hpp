#pragma once

#include <emscripten/val.h>

#include "apps/browser/page_typesetter.hpp"
#include "session/worksheet.hpp"
#include "ui/platform.hpp"

namespace lateral::browser {

/// Converts a control to the JavaScript object that web/core.d.ts describes.
emscripten::val to_object(const ui::Control& control);

/// The Platform for the page. It passes each call to the JavaScript object that web/core.d.ts calls Host.
class PagePlatform final : public ui::Platform {
 public:
  explicit PagePlatform(emscripten::val host) : host_(std::move(host)), typesetter_(host_["typesetter"]) {}

  [[nodiscard]] std::string public_address() const override;
  [[nodiscard]] bool public_address_lacks_query() const override;
  void copy_to_clipboard(const std::string& text) override;
  void set_cursor(ui::Cursor cursor) override;
  bool open_text_box(const ui::Control& field) override;
  void close_text_box() override;
  bool show_worksheet(const session::Worksheet& sheet, figure::Rect area) override;
  [[nodiscard]] const ui::Typesetter* typesetter() const override { return &typesetter_; }
  void apply_theme(const ui::Theme& theme, float zoom) override;
  [[nodiscard]] bool prefers_reduced_motion() const override;
  [[nodiscard]] bool has_credits() const override { return true; }
  void show_credits() override;
  [[nodiscard]] bool can_tab_out() const override { return true; }
  ui::SavedFile save_file(const std::string& name, std::string_view bytes) override;
  [[nodiscard]] bool has_page_html() const override { return true; }
  [[nodiscard]] std::string page_html() const override;
  [[nodiscard]] bool has_file_picker() const override { return true; }
  void pick_file() override;

 private:
  emscripten::val host_;
  PageTypesetter typesetter_;
  session::Worksheet sheet_;
  std::pair<const ui::Theme*, float> applied_theme_;
};

}  // namespace lateral::browser
