#include "figure/canvas.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::figure {

float length(Point a) {
  return std::sqrt(a.x * a.x + a.y * a.y);
}

namespace {

/// The longest start of a text that fits with an ending after it. `whole` is the width of all of it.
std::string_view start_that_fits(const Canvas& canvas, std::string_view text, std::string_view ending, const Type& type,
                                 float whole, float width) {
  for (auto kept = static_cast<std::size_t>(text.size() * std::max(width, 0.0F) / std::max(whole, 1.0F)); kept > 0;
       --kept) {
    if (text::continues_letter(text[kept])) continue;
    const std::string_view start = text::trim(text.substr(0, kept));
    if (canvas.width_of(std::string(start).append(ending), type) <= width) return start;
  }
  return {};
}

}  // namespace

std::string Canvas::shorten(std::string_view text, const Type& type, float width) const {
  const float whole = width_of(text, type);
  if (text.empty() || whole <= width + 0.5F) return std::string(text);
  const std::string_view start = start_that_fits(*this, text, "…", type, whole, width);
  return start.empty() ? "" : std::string(start) + "…";
}

std::vector<std::string> Canvas::wrap(std::string_view text, const Type& type, float width) const {
  std::vector<std::string> lines;
  const float space = width_of(" ", type);
  for (const std::string_view paragraph : text::split(text, '\n')) {
    float used = width;
    for (std::string_view word : text::split(paragraph, ' ')) {
      float needed = width_of(word, type);
      if (used + space + needed <= width + 0.5F) {
        lines.back().append(" ").append(word);
        used += space + needed;
        continue;
      }
      // Some scripts have no spaces, and neither has an address.
      while (needed > width + 0.5F && width > 8 * type.size) {
        const std::string_view start = start_that_fits(*this, word, "", type, needed, width);
        if (start.empty()) break;
        lines.emplace_back(start);
        word.remove_prefix(start.size());
        needed = width_of(word, type);
      }
      lines.push_back(shorten(word, type, width));
      used = needed;
    }
  }
  return lines;
}

}  // namespace lateral::figure
