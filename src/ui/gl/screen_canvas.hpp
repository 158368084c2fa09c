#pragma once

#include "ui/typesetter.hpp"

struct ImFont;

namespace lateral::ui {

using figure::Align;
using figure::Colour;
using figure::Point;
using figure::Rect;
using figure::Stroke;
using figure::Type;

class Renderer;

/// The font files: regular, bold, and the symbols that those lack.
std::array<std::span<const unsigned char>, 3> typefaces();

/// Draws into the current ImGui window, with edges and text on the screen's own pixels.
class ScreenCanvas final : public figure::Canvas {
 public:
  /// Loads the typefaces into the current ImGui context. Without a typesetter, letters that they lack show as a mark.
  explicit ScreenCanvas(const Typesetter* typesetter);

  void begin(Renderer& renderer);

  [[nodiscard]] float width_of(std::string_view text, const Type& type) const override;
  void text(Point at, std::string_view text, const Type& type) override;
  void line(std::span<const Point> points, const Stroke& stroke) override;
  void convex(std::span<const Point> corners, Colour colour) override;
  void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) override;
  void fill(Rect area, Colour colour, float radius) override;
  void outline(Rect area, const Stroke& stroke, float radius) override;
  void image(Rect area, const figure::Image& image) override;
  void mesh(const figure::Mesh& mesh) override;
  void clip(Rect area) override;
  void unclip() override;

  /// Whether every letter of a text can be shown.
  [[nodiscard]] bool can_draw(std::string_view text) const { return typesetter_ != nullptr || has_letters(text); }

  /// Whether any of an area is in sight.
  static bool shows(Rect area);

  /// ImGui sizes a font by its line, which in Inter is this many ems.
  static constexpr float line_in_ems = 1.21F;

 private:
  [[nodiscard]] ImFont* font(const Type& type) const { return type.bold ? bold_ : regular_; }
  [[nodiscard]] bool has_letters(std::string_view text) const;
  [[nodiscard]] bool borrows_letters(std::string_view text) const {
    return typesetter_ != nullptr && !has_letters(text);
  }
  void borrowed_text(Point middle, std::string_view text, const Type& type, float width);

  const Typesetter* typesetter_;
  Renderer* renderer_ = nullptr;
  ImFont* regular_;
  ImFont* bold_;
};

}  // namespace lateral::ui
