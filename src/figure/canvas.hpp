#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "figure/figure.hpp"
#include "figure/palette.hpp"

namespace lateral::figure {

inline Point operator+(Point a, Point b) {
  return {a.x + b.x, a.y + b.y};
}
inline Point operator-(Point a, Point b) {
  return {a.x - b.x, a.y - b.y};
}
inline Point operator*(Point a, float factor) {
  return {a.x * factor, a.y * factor};
}
float length(Point a);

/// An area in pixels, with y downwards. The `take` functions cut a strip off one side and return it.
struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect at(Point corner, Point size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
  static Rect around(Point centre, Point size) { return at(centre - size * 0.5F, size); }
  static Rect between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }

  [[nodiscard]] float width() const { return right - left; }
  [[nodiscard]] float height() const { return bottom - top; }
  [[nodiscard]] Point size() const { return {width(), height()}; }
  [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] bool contains(Point p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
  [[nodiscard]] bool overlaps(Rect other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  [[nodiscard]] Rect inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
  [[nodiscard]] Rect inset(float all) const { return inset(all, all); }

  Rect take_left(float amount) {
    left += amount;
    return {left - amount, top, left, bottom};
  }
  Rect take_right(float amount) {
    right -= amount;
    return {right, top, right + amount, bottom};
  }
  Rect take_top(float amount) {
    top += amount;
    return {left, top - amount, right, top};
  }
  Rect take_bottom(float amount) {
    bottom -= amount;
    return {left, bottom, right, bottom + amount};
  }
};

using Align = Label::Align;

/// How text is drawn.
struct TextStyle {
  float size = 13;
  Colour colour;
  Align align = Align::left;
  bool bold = false;
  bool upwards = false;  ///< The text is rotated to read from the bottom up.
};

struct Stroke {
  Colour colour;
  float width = 1;
  bool dashed = false;
};

/// Cells of flat colour, with row 0 at the top.
struct Image {
  int rows = 0;
  int columns = 0;
  std::vector<Colour> cells;
};

/// A projected surface. Rows and columns run from far to near, so drawing them in order hides what is behind.
struct Mesh {
  struct Vertex {
    Point at;
    Point grid_position;  ///< A coordinate is a whole number where a grid line of the surface passes.
    float level = 0;      ///< The position on the colour ramp, from 0 to 1. It is NaN in a gap.
    float light = 1;      ///< Below 1 darkens the colour, and above 1 lightens it. See lit().
  };
  int rows = 0;
  int columns = 0;
  std::vector<Vertex> vertices;
  const Ramp* ramp = nullptr;

  /// Calls `visit` for each face that has no gap, with the indices of its four corners in order round the face.
  void each_face(const auto& visit) const {
    for (int row = 1; row < rows; ++row) {
      for (int last = row * columns + 1; last < (row + 1) * columns; ++last) {
        const std::array corners{last - columns - 1, last - columns, last, last - 1};
        if (std::ranges::all_of(corners, [&](int i) { return vertices[i].level >= 0; })) visit(corners);
      }
    }
  }
};

/// What figures are drawn on: the screen or an SVG file.
class Canvas {
 public:
  virtual ~Canvas() = default;

  [[nodiscard]] virtual float width_of(std::string_view text, const TextStyle& style) const = 0;

  /// Draws one line of text, centred vertically on `at`.
  virtual void text(Point at, std::string_view text, const TextStyle& style) = 0;
  virtual void line(std::span<const Point> points, const Stroke& stroke) = 0;
  virtual void convex(std::span<const Point> corners, Colour colour) = 0;
  virtual void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) = 0;
  virtual void fill(Rect area, Colour colour, float radius) = 0;
  virtual void outline(Rect area, const Stroke& stroke, float radius) = 0;
  virtual void image(Rect area, const Image& image) = 0;
  virtual void mesh(const Mesh& mesh) = 0;
  virtual void clip(Rect area) = 0;
  virtual void unclip() = 0;

  void segment(Point from, Point to, const Stroke& stroke) { line(std::array{from, to}, stroke); }
  void disc(Point at, float radius, Colour colour) { fill(Rect::around(at, {2 * radius, 2 * radius}), colour, radius); }
  void ring(Point at, float radius, const Stroke& stroke) {
    outline(Rect::around(at, {2 * radius, 2 * radius}), stroke, radius);
  }

  /// Returns the text, cut and ended with "…" if it is wider than `width`.
  [[nodiscard]] std::string shorten(std::string_view text, const TextStyle& style, float width) const;

  /// Breaks text into lines no wider than `width`. A word is split only if it is too long for a line.
  [[nodiscard]] std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width) const;
};

}  // namespace lateral::figure
