#include "apps/browser/page_typesetter.hpp"

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "ui/gl/screen_canvas.hpp"

namespace lateral::browser {
namespace {

using emscripten::val;

std::string css_font(const figure::Type& type) {
  return text::format("{} {}px Inter, 'Lateral Symbols', system-ui, sans-serif", type.bold ? 600 : 400, type.size);
}

val typeface(int index) {
  const std::span<const unsigned char> file = ui::typefaces()[index];
  return val(emscripten::typed_memory_view(file.size(), file.data()));
}

}  // namespace

float PageTypesetter::width_of(std::string_view text, const figure::Type& type) const {
  return typesetter_.call<float>("measure", std::string(text), css_font(type));
}

figure::Image PageTypesetter::set(std::string_view text, const figure::Type& type, int rows, int columns,
                                  float density) const {
  val lettering = val::object();
  lettering.set("rows", rows);
  lettering.set("columns", columns);
  lettering.set("density", density);
  lettering.set("upwards", type.upwards);
  lettering.set("colour", to_css(type.colour));
  const val pixels = typesetter_.call<val>("set", std::string(text), css_font(type), lettering);
  figure::Image image{rows, columns, std::vector<figure::Colour>(static_cast<std::size_t>(rows) * columns)};
  val(emscripten::typed_memory_view(sizeof(figure::Colour) * image.cells.size(), &image.cells.front().red))
      .call<void>("set", pixels);
  return image;
}

EMSCRIPTEN_BINDINGS(typesetter) {
  emscripten::function("typeface", &typeface);
}

}  // namespace lateral::browser
