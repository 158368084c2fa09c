#pragma once

#include <emscripten/val.h>

#include "ui/typesetter.hpp"

namespace lateral::browser {

/// Renders text in the browser's fonts, by calling web/typesetter.js.
class PageTypesetter final : public ui::Typesetter {
 public:
  explicit PageTypesetter(emscripten::val typesetter) : typesetter_(std::move(typesetter)) {}

  [[nodiscard]] float width_of(std::string_view text, const figure::TextStyle& type) const override;
  [[nodiscard]] figure::Image render(std::string_view text, const figure::TextStyle& type, int rows, int columns,
                                     float density) const override;

 private:
  emscripten::val typesetter_;
};

}  // namespace lateral::browser
