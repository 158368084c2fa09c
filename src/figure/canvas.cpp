#include "figure/canvas.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::figure {

float length(Point a) {
  return std::sqrt(a.x * a.x + a.y * a.y);
}

std::string Canvas::shorten(std::string_view text, const Type& type, float width) const {
  const float whole = width_of(text, type);
  if (text.empty() || whole <= width + 0.5F) return std::string(text);
  for (auto kept = static_cast<std::size_t>(text.size() * std::max(width, 0.0F) / std::max(whole, 1.0F)); kept > 0;
       --kept) {
    if (text::continues_letter(text[kept])) continue;
    std::string cut = std::string(text::trim(text.substr(0, kept))) + "…";
    if (width_of(cut, type) <= width) return cut;
  }
  return {};
}

std::vector<std::string> Canvas::wrap(std::string_view text, const Type& type, float width) const {
  std::vector<std::string> lines;
  const float space = width_of(" ", type);
  for (const std::string_view paragraph : text::split(text, '\n')) {
    float used = width;
    for (const std::string_view word : text::split(paragraph, ' ')) {
      const float needed = width_of(word, type);
      if (used + space + needed > width + 0.5F) {
        lines.push_back(shorten(word, type, width));
        used = needed;
      } else {
        lines.back().append(" ").append(word);
        used += space + needed;
      }
    }
  }
  return lines;
}

}  // namespace lateral::figure
