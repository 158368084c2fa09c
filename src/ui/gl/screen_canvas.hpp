#pragma once

#include "ui/typesetter.hpp"

struct ImFont;

namespace lateral::ui {

using figure::Align;
using figure::Colour;
using figure::Point;
using figure::Rect;
using figure::Stroke;
using figure::TextStyle;

class Renderer;

/// How far along a line of text its anchor lies: 0 at the left end, and 1 at the right end.
float alignment_fraction(Align align);

/// The Canvas for the screen. It draws into the current ImGui window, and aligns edges and text to device pixels.
class ScreenCanvas final : public figure::Canvas {
 public:
  /// Loads the fonts into the current ImGui context. If `typesetter` is null, a character that the fonts lack is shown
  /// as a placeholder.
  explicit ScreenCanvas(const Typesetter* typesetter);

  void begin_frame(Renderer& renderer);

  [[nodiscard]] float width_of(std::string_view text, const TextStyle& type) const override;
  void text(Point at, std::string_view text, const TextStyle& type) override;
  void line(std::span<const Point> points, const Stroke& stroke) override;
  void convex(std::span<const Point> corners, Colour colour) override;
  void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) override;
  void fill(Rect area, Colour colour, float radius) override;
  void outline(Rect area, const Stroke& stroke, float radius) override;
  void image(Rect area, const figure::Image& image) override;
  void mesh(const figure::Mesh& mesh) override;
  void clip(Rect area) override;
  void unclip() override;

  /// Whether every character of a text can be drawn.
  [[nodiscard]] bool can_draw(std::string_view text) const { return typesetter_ != nullptr || has_glyphs(text); }

  /// Whether any part of an area is visible in the current window.
  static bool is_visible(Rect area);

  /// ImGui gives a font's size as the height of its line. This is that height, in ems, for our font.
  static constexpr float line_in_ems = 1.21F;

 private:
  [[nodiscard]] ImFont* font(const TextStyle& type) const { return type.bold ? bold_ : regular_; }
  [[nodiscard]] bool has_glyphs(std::string_view text) const;
  [[nodiscard]] bool needs_typesetter(std::string_view text) const {
    return typesetter_ != nullptr && !has_glyphs(text);
  }
  void draw_with_typesetter(Point middle, std::string_view text, const TextStyle& type, float width);

  const Typesetter* typesetter_;
  Renderer* renderer_ = nullptr;
  ImFont* regular_;
  ImFont* bold_;
};

}  // namespace lateral::ui
