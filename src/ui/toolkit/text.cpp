// The functions of Toolkit that draw and measure text.
#include <algorithm>
#include <cmath>

#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {
namespace {

float line_spacing(const TextStyle& type) {
  return std::round(1.42F * type.size);
}

}  // namespace

void Toolkit::label(Rect area, std::string_view text, const TextStyle& type) {
  const float x = area.left + area.width() * alignment_fraction(type.align);
  canvas.text({x, area.centre().y}, canvas.shorten(text, type, area.width()), type);
}

bool Toolkit::paragraph(Rect& remaining, std::string_view text, const TextStyle& type, std::size_t max_lines) {
  std::vector<std::string> lines = canvas.wrap(text, type, remaining.width());
  const bool fits = lines.size() <= max_lines;
  if (!fits && max_lines > 0) lines[max_lines - 1] += " " + lines[max_lines];
  lines.resize(std::min(lines.size(), max_lines));
  for (const std::string& line : lines) label(remaining.take_top(line_spacing(type)), line, type);
  return fits;
}

float Toolkit::height_of(std::string_view text, const TextStyle& type, float width, std::size_t max_lines) const {
  return line_spacing(type) * std::min(canvas.wrap(text, type, width).size(), max_lines);
}

void Toolkit::status_paragraph(Rect& remaining, const std::string& name, const std::string& text,
                               const TextStyle& type) {
  const float top = remaining.top;
  paragraph(remaining, text, type);
  add_status({name, {}, Control::Role::status, text, {remaining.left, top, remaining.right, remaining.top}});
}

}  // namespace lateral::ui
