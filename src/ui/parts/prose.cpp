#include "ui/parts/prose.hpp"

namespace lateral::ui {
namespace {

using lesson::Block;
using lesson::Span;

constexpr float prose_line_spacing = 21;

/// The part of a span that lies on one line.
struct LinePiece {
  const Span* span = nullptr;
  std::string text;
  TextStyle type;
  Rect area;
};

TextStyle type_of(const Theme& theme, const Block& block, const Span& span) {
  TextStyle type = theme.prose();
  // Emphasis is shown in bold, because there is no italic font.
  type.bold = span.strong || span.emphasis || block.kind == Block::Kind::heading;
  if (!span.edit.empty()) type.colour = theme.accent;
  return type;
}

/// Breaks a block into lines at its spaces, and cuts the height of those lines off `remaining`.
std::vector<LinePiece> break_into_lines(const Ui& ui, Rect& remaining, const Block& block) {
  std::vector<LinePiece> pieces;
  Point pen{remaining.left, remaining.top};
  bool may_break = false;
  for (const Span& span : block.spans) {
    const TextStyle type = type_of(ui.theme, block, span);
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view word = rest.substr(0, std::min(rest.find(' '), rest.size() - 1) + 1);
      rest.remove_prefix(word.size());
      const bool breaks = may_break && pen.x + ui.toolkit.canvas.width_of(text::trim(word), type) > remaining.right;
      if (breaks) pen = {remaining.left, pen.y + prose_line_spacing};
      if (breaks || pieces.empty() || pieces.back().span != &span) {
        pieces.push_back({&span, "", type, Rect::at(pen, {0, prose_line_spacing})});
      }
      LinePiece& piece = pieces.back();
      piece.text += word;
      pen.x = piece.area.right = piece.area.left + ui.toolkit.canvas.width_of(piece.text, type);
      may_break = word.ends_with(' ');
    }
  }
  remaining.top = pen.y + prose_line_spacing;
  return pieces;
}

void draw_link_phrase(Ui& ui, const LinePiece& piece, const std::string& name) {
  const Rect area = piece.area;
  const Interaction interaction = ui.toolkit.add_control({name, piece.span->text, Control::Role::button, {}, area});
  ui.toolkit.canvas.segment({area.left, area.bottom - 2}, {area.right, area.bottom - 2},
                            {ui.theme.accent.faded(interaction.hovered ? 1 : 0.45F)});
  if (interaction.pressed) ui.request(action::FollowLink{piece.span->edit});
}

/// Draws each equation on a line of its own. In the lesson's text, four spaces separate equations.
void draw_equations(Ui& ui, Rect& remaining, const Block& block) {
  std::string lines;
  for (const Span& span : block.spans) lines += text::replace_all(span.text, "    ", "\n");
  TextStyle type = aligned(ui.theme.prose(), Align::centre);
  type.size += 1;
  for (const std::string_view line : text::split(lines, '\n')) {
    if (!text::trim(line).empty()) ui.toolkit.paragraph(remaining, text::trim(line), type);
  }
}

}  // namespace

void draw_prose(Ui& ui, Rect& remaining, std::span<const Block> blocks, std::string_view name) {
  int phrases = 0;
  for (const Block& block : blocks) {
    const bool is_question = block.kind == Block::Kind::question;
    const bool bullet = block.kind == Block::Kind::bullet;
    Rect inside = remaining.inset(is_question || bullet ? 13 : 0, is_question ? 9 : 0);
    std::vector<LinePiece> pieces;
    if (block.kind == Block::Kind::equation) {
      draw_equations(ui, inside, block);
    } else {
      pieces = break_into_lines(ui, inside, block);
    }
    const Rect area = remaining.take_top(inside.top - remaining.top + (is_question ? 9 : 0));
    if (is_question) ui.toolkit.canvas.fill(area, ui.theme.tint, 8);
    if (bullet) ui.toolkit.canvas.disc({area.left + 3, area.top + prose_line_spacing / 2}, 2.2F, ui.theme.muted);
    for (const LinePiece& piece : pieces) {
      ui.toolkit.canvas.text({piece.area.left, piece.area.centre().y}, piece.text, piece.type);
      if (!piece.span->edit.empty()) draw_link_phrase(ui, piece, text::format("{}:{}", name, ++phrases));
    }
    remaining.top += 11;
  }
}

}  // namespace lateral::ui
