#include "apps/browser/page_typesetter.hpp"

#include <emscripten/bind.h>

#include "base/text.hpp"
#include "ui/gl/font_files.hpp"

namespace lateral::browser {
namespace {

using emscripten::val;

std::string css_font(const figure::TextStyle& type) {
  return text::format("{} {}px Inter, 'Lateral Symbols', system-ui, sans-serif", type.bold ? 600 : 400, type.size);
}

template <ui::FontFile which>
val font_bytes() {
  const std::span<const unsigned char> file = ui::font_file(which);
  return val(emscripten::typed_memory_view(file.size(), file.data()));
}

}  // namespace

float PageTypesetter::width_of(std::string_view text, const figure::TextStyle& type) const {
  return typesetter_.call<float>("measure", std::string(text), css_font(type));
}

figure::Image PageTypesetter::render(std::string_view text, const figure::TextStyle& type, int rows, int columns,
                                     float density) const {
  val options = val::object();
  options.set("rows", rows);
  options.set("columns", columns);
  options.set("density", density);
  options.set("upwards", type.upwards);
  options.set("colour", to_css(type.colour));
  const val pixels = typesetter_.call<val>("render", std::string(text), css_font(type), options);
  figure::Image image{rows, columns, std::vector<figure::Colour>(static_cast<std::size_t>(rows) * columns)};
  val(emscripten::typed_memory_view(sizeof(figure::Colour) * image.cells.size(), &image.cells.front().red))
      .call<void>("set", pixels);
  return image;
}

EMSCRIPTEN_BINDINGS(typesetter) {
  emscripten::function("regularFont", &font_bytes<ui::FontFile::regular>);
  emscripten::function("boldFont", &font_bytes<ui::FontFile::bold>);
  emscripten::function("symbolsFont", &font_bytes<ui::FontFile::symbols>);
}

}  // namespace lateral::browser
