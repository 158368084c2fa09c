#include "ui/parts/prose.hpp"

namespace lateral::ui {
namespace {

using lesson::Block;
using lesson::Span;

constexpr float line_pitch = 21;

/// The part of a span that lies on one line.
struct Stretch {
  const Span* span = nullptr;
  std::string text;
  Type type;
  Rect area;
};

Type type_of(const Theme& theme, const Block& block, const Span& span) {
  Type type = theme.prose();
  // There is no italic typeface.
  type.bold = span.strong || span.emphasis || block.kind == Block::Kind::heading;
  if (!span.edit.empty()) type.colour = theme.accent;
  return type;
}

/// Breaks a block into lines at its spaces, and takes their height off `flow`.
std::vector<Stretch> set_lines(const Ui& ui, Rect& flow, const Block& block) {
  std::vector<Stretch> stretches;
  Point pen{flow.left, flow.top};
  bool may_break = false;
  for (const Span& span : block.spans) {
    const Type type = type_of(ui.theme, block, span);
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view word = rest.substr(0, std::min(rest.find(' '), rest.size() - 1) + 1);
      rest.remove_prefix(word.size());
      const bool breaks = may_break && pen.x + ui.kit.canvas.width_of(text::trim(word), type) > flow.right;
      if (breaks) pen = {flow.left, pen.y + line_pitch};
      if (breaks || stretches.empty() || stretches.back().span != &span) {
        stretches.push_back({&span, "", type, Rect::at(pen, {0, line_pitch})});
      }
      Stretch& stretch = stretches.back();
      stretch.text += word;
      pen.x = stretch.area.right = stretch.area.left + ui.kit.canvas.width_of(stretch.text, type);
      may_break = word.ends_with(' ');
    }
  }
  flow.top = pen.y + line_pitch;
  return stretches;
}

void draw_phrase(Ui& ui, const Stretch& stretch, const std::string& name) {
  const Rect area = stretch.area;
  const Touch touch = ui.kit.sense({name, stretch.span->text, Control::Role::button, {}, area});
  ui.kit.canvas.segment({area.left, area.bottom - 2}, {area.right, area.bottom - 2},
                        {ui.theme.accent.faded(touch.hovered ? 1 : 0.45F)});
  if (touch.pressed) ui.request(action::FollowLink{stretch.span->edit});
}

/// Wide gaps part equations, which get a line each.
void draw_equations(Ui& ui, Rect& flow, const Block& block) {
  std::string lines;
  for (const Span& span : block.spans) lines += text::replace_all(span.text, "    ", "\n");
  Type type = aligned(ui.theme.prose(), Align::centre);
  type.size += 1;
  for (const std::string_view line : text::split(lines, '\n')) {
    if (!text::trim(line).empty()) ui.kit.paragraph(flow, text::trim(line), type);
  }
}

}  // namespace

void draw_prose(Ui& ui, Rect& flow, std::span<const Block> blocks, std::string_view name) {
  int phrases = 0;
  for (const Block& block : blocks) {
    const bool asks = block.kind == Block::Kind::question;
    const bool bullet = block.kind == Block::Kind::bullet;
    Rect inside = flow.inset(asks || bullet ? 13 : 0, asks ? 9 : 0);
    std::vector<Stretch> stretches;
    if (block.kind == Block::Kind::equation) {
      draw_equations(ui, inside, block);
    } else {
      stretches = set_lines(ui, inside, block);
    }
    const Rect area = flow.take_top(inside.top - flow.top + (asks ? 9 : 0));
    if (asks) ui.kit.canvas.fill(area, ui.theme.tint, 8);
    if (bullet) ui.kit.canvas.disc({area.left + 3, area.top + line_pitch / 2}, 2.2F, ui.theme.muted);
    for (const Stretch& stretch : stretches) {
      ui.kit.canvas.text({stretch.area.left, stretch.area.centre().y}, stretch.text, stretch.type);
      if (!stretch.span->edit.empty()) draw_phrase(ui, stretch, text::format("{}:{}", name, ++phrases));
    }
    flow.top += 11;
  }
}

}  // namespace lateral::ui
