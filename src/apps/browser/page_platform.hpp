#pragma once

#include <emscripten/val.h>

#include "apps/browser/page_typesetter.hpp"
#include "session/worksheet.hpp"
#include "ui/platform.hpp"

namespace lateral::browser {

/// A control as the page's JavaScript sees it.
emscripten::val to_object(const ui::Control& control);

/// The browser's services, through the Host of web/core.d.ts.
class PagePlatform final : public ui::Platform {
 public:
  explicit PagePlatform(emscripten::val host) : host_(std::move(host)), typesetter_(host_["typesetter"]) {}

  [[nodiscard]] std::string site() const override;
  void copy(const std::string& text) override;
  void show_cursor(ui::Cursor cursor) override;
  bool enter_text(const ui::Control& field) override;
  bool show_worksheet(const session::Worksheet& sheet, figure::Rect area) override;
  [[nodiscard]] const ui::Typesetter* typesetter() const override { return &typesetter_; }
  void show_look(const ui::Theme& theme, float zoom) override;
  [[nodiscard]] bool prefers_stillness() const override;
  [[nodiscard]] bool has_credits() const override { return true; }
  void show_credits() override;
  [[nodiscard]] bool has_neighbours() const override { return true; }
  [[nodiscard]] bool has_history() const override;
  [[nodiscard]] bool can_go(ui::HistoryDirection direction) const override;
  void go(ui::HistoryDirection direction) override;
  std::string save(const std::string& name, std::string_view bytes) override;
  [[nodiscard]] bool has_page() const override { return true; }
  [[nodiscard]] std::string page() const override;
  [[nodiscard]] bool has_picker() const override { return true; }
  void pick_file() override;

 private:
  emscripten::val host_;
  PageTypesetter typesetter_;
  session::Worksheet sheet_;
  std::pair<const ui::Theme*, float> look_;
};

}  // namespace lateral::browser
