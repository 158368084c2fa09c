#include "figure/slide.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::figure {

std::string slide_caption(std::string_view caption) {
  std::string kept;
  while (!caption.empty()) {
    const std::string_view sentence = caption.substr(0, std::min(caption.find(". "), caption.size()) + 2);
    if (!sentence.starts_with("Click ") && !sentence.starts_with("Drag ")) kept += sentence;
    caption.remove_prefix(sentence.size());
  }
  return std::string(text::trim(kept));
}

void draw_slide(const Figure& figure, Canvas& canvas, const SlideOptions& options) {
  // The font size follows the size of the slide, and is about 17 pixels at 1280×720.
  const float em = std::max(6.0F, std::sqrt(options.width * options.height) / 56);
  const DrawOptions draw_options{.palette = options.dark ? &dark_palette() : &light_palette(),
                                 .font_size = em,
                                 .camera = options.camera,
                                 .heat_maps = options.heat_maps,
                                 .is_thumbnail = em < 7};
  Rect area{0, 0, options.width, options.height};
  canvas.fill(area, draw_options.palette->paper, 0);
  area = area.inset(draw_options.is_thumbnail ? 2 : 1.5F * em);
  const auto write = [&](std::string_view words, const TextStyle& style) {
    for (const std::string& line : canvas.wrap(words, style, area.width())) {
      canvas.text({area.left, area.take_top(1.45F * style.size).centre().y}, line, style);
    }
  };
  if (!draw_options.is_thumbnail) {
    write(figure.title, {.size = 1.5F * em, .colour = draw_options.palette->text, .bold = true});
    write(slide_caption(figure.caption), {.size = 0.95F * em, .colour = draw_options.palette->muted});
    area.top += em;
  }
  draw(figure, canvas, area, draw_options);
}

}  // namespace lateral::figure
