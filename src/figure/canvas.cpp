#include "figure/canvas.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::figure {

float length(Point a) {
  return std::sqrt(a.x * a.x + a.y * a.y);
}

namespace {

/// Returns the longest prefix of `text` that fits in `width` when `ending` follows it. `text_width` is the width of the
/// whole text.
std::string_view longest_prefix(const Canvas& canvas, std::string_view text, std::string_view ending,
                                const TextStyle& style, float text_width, float width) {
  for (auto bytes = static_cast<std::size_t>(text.size() * std::max(width, 0.0F) / std::max(text_width, 1.0F));
       bytes > 0; --bytes) {
    if (text::is_continuation_byte(text[bytes])) continue;
    const std::string_view prefix = text::trim(text.substr(0, bytes));
    if (canvas.width_of(std::string(prefix).append(ending), style) <= width) return prefix;
  }
  return {};
}

}  // namespace

std::string Canvas::shorten(std::string_view text, const TextStyle& style, float width) const {
  const float text_width = width_of(text, style);
  if (text.empty() || text_width <= width + 0.5F) return std::string(text);
  const std::string_view prefix = longest_prefix(*this, text, "…", style, text_width, width);
  return prefix.empty() ? "" : std::string(prefix) + "…";
}

std::vector<std::string> Canvas::wrap(std::string_view text, const TextStyle& style, float width) const {
  std::vector<std::string> lines;
  const float space = width_of(" ", style);
  for (const std::string_view paragraph : text::split(text, '\n')) {
    float line_width = width;
    for (std::string_view word : text::split(paragraph, ' ')) {
      float word_width = width_of(word, style);
      if (line_width + space + word_width <= width + 0.5F) {
        lines.back().append(" ").append(word);
        line_width += space + word_width;
        continue;
      }
      // A word may be longer than a line, because some scripts and all web addresses have no spaces.
      while (word_width > width + 0.5F && width > 8 * style.size) {
        const std::string_view prefix = longest_prefix(*this, word, "", style, word_width, width);
        if (prefix.empty()) break;
        lines.emplace_back(prefix);
        word.remove_prefix(prefix.size());
        word_width = width_of(word, style);
      }
      lines.push_back(shorten(word, style, width));
      line_width = word_width;
    }
  }
  return lines;
}

}  // namespace lateral::figure
