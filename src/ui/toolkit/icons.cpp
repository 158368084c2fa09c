#include "ui/toolkit/icons.hpp"

#include <cmath>
#include <numbers>

namespace lateral::ui {
namespace {

/// Draws shapes whose coordinates are relative to an icon's centre.
struct Pen {
  figure::Canvas& canvas;
  Point centre;
  Colour colour;
  float mirror = 1;  ///< It is −1 to flip lines and polygons from left to right.

  [[nodiscard]] std::vector<Point> to_canvas(std::vector<Point> points) const {
    for (Point& point : points) point = centre + Point{mirror * point.x, point.y};
    return points;
  }
  void line(std::vector<Point> points) const { canvas.line(to_canvas(std::move(points)), {colour, 1.5F}); }
  void polygon(std::vector<Point> points) const { canvas.convex(to_canvas(std::move(points)), colour); }
  void filled_box(Point at, Point size) const { canvas.fill(Rect::around(centre + at, size), colour, 1); }
  void square_outline(Point at, float side) const {
    canvas.outline(Rect::around(centre + at, {side, side}), {colour, 1.3F}, side / 5);
  }
  void dot(Point at, float radius = 1.1F) const { canvas.disc(centre + at, radius, colour); }

  /// Draws an arc. Its angles are in degrees, clockwise from the right.
  void arc(Point middle, float radius, int from, int to) const {
    std::vector<Point> points;
    for (int degrees = from; degrees <= to; degrees += 15) {
      const float angle = degrees * std::numbers::pi_v<float> / 180;
      points.push_back(middle + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    line(points);
  }
};

/// Draws an "i" in a ring if `side` is −1, or a "!" if it is 1.
void draw_mark_in_ring(const Pen& pen, float side) {
  pen.canvas.ring(pen.centre, 6.5F, {pen.colour, 1.3F});
  pen.dot({0, 3 * side});
  pen.line({{0, side}, {0, -3.8F * side}});
}

}  // namespace

void draw_icon(figure::Canvas& canvas, Icon icon, Point centre, Colour colour) {
  const Pen pen{canvas, centre, colour, icon == Icon::redo ? -1.0F : 1.0F};
  switch (icon) {
    case Icon::none: break;
    case Icon::play: pen.polygon({{-4, -6.5F}, {7, 0}, {-4, 6.5F}}); break;
    case Icon::pause:
      for (const float x : {-3, 3}) pen.filled_box({x, 0}, {4, 12});
      break;
    case Icon::step:
      pen.polygon({{-5, -5}, {3, 0}, {-5, 5}});
      pen.filled_box({4, 0}, {2, 10});
      break;
    case Icon::restart:
      pen.arc({}, 5.5F, -150, 165);
      pen.line({{-5.6F, -6.5F}, {-5.6F, -2.2F}, {-1.4F, -2.2F}});
      break;
    case Icon::stop: pen.filled_box({}, {9, 9}); break;
    case Icon::undo:
    case Icon::redo:
      pen.line({{-2.5F, -6}, {-6, -2.5F}, {-2.5F, 1}});
      pen.line({{-6, -2.5F}, {2, -2.5F}});
      pen.arc({2, 1.5F}, 4, -90, 90);
      pen.line({{2, 5.5F}, {-2, 5.5F}});
      break;
    case Icon::share:
      pen.line({{4, -4.5F}, {-4, 0}, {4, 4.5F}});
      for (const Point at : {Point{4, -4.5F}, {-4, 0}, {4, 4.5F}}) pen.dot(at, 2.4F);
      break;
    case Icon::down: pen.line({{-4, -2}, {0, 2}, {4, -2}}); break;
    case Icon::up: pen.line({{-4, 2}, {0, -2}, {4, 2}}); break;
    case Icon::close:
      for (const float x : {-4, 4}) pen.line({{x, -4}, {-x, 4}});
      break;
    case Icon::check: pen.line({{-5, 0}, {-1.5F, 3.5F}, {5, -4}}); break;
    case Icon::plus:
      for (const Point size : {Point{10, 2}, {2, 10}}) pen.filled_box({}, size);
      break;
    case Icon::dice:
      pen.square_outline({}, 14);
      for (const float along : {-3, 0, 3}) pen.dot({along, along}, 1.25F);
      break;
    case Icon::enlarge:
      for (const float side : {-1, 1}) {
        const Point tip = Point{5.5F, -5.5F} * side;
        pen.line({{1.5F * side, tip.y}, tip, {tip.x, -1.5F * side}});
        pen.line({tip, tip * 0.27F});
      }
      break;
    case Icon::info: draw_mark_in_ring(pen, -1); break;
    case Icon::alert: draw_mark_in_ring(pen, 1); break;
    case Icon::menu:
      for (const float x : {-5, 0, 5}) pen.dot({x, 0}, 1.6F);
      break;
    case Icon::sliders:
      for (const Point knob : {Point{-3, -4.5F}, {3, 0}, {-1, 4.5F}}) {
        pen.line({{-7, knob.y}, {7, knob.y}});
        pen.dot(knob, 2.3F);
      }
      break;
    case Icon::gallery:
      for (const Point at : {Point{-4, -4}, {4, -4}, {-4, 4}, {4, 4}}) pen.square_outline(at, 6);
      break;
    case Icon::surface: pen.line({{-7, 5}, {-2.5F, -5}, {1, 1}, {3.5F, -2}, {7, 5}, {-7, 5}}); break;
    case Icon::book:
      for (const float x : {-7, 7}) {
        pen.line({{0, -3.5F}, {x / 2, -5.5F}, {x, -5.5F}, {x, 4}, {x / 2, 4}, {0, 6}, {0, -3.5F}});
      }
      break;
    case Icon::scales:
      pen.line({{-6, -4.5F}, {6, -4.5F}});
      pen.line({{0, -7}, {0, 6}});
      pen.line({{-3.5F, 6}, {3.5F, 6}});
      for (const float x : {-5, 5}) pen.polygon({{x, -4}, {x + 3, 2}, {x - 3, 2}});
      break;
  }
}

}  // namespace lateral::ui
