#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

bool is_gap(Point pixel) {
  return std::isnan(pixel.x + pixel.y);
}

void draw_arrow_head(Painter& painter, Point from, Point tip, const Stroke& stroke) {
  const float size = painter.weight(5) + 2 * stroke.width;
  const Point back = (from - tip) * (size / length(from - tip));
  const Point side = Point{-back.y, back.x} * 0.42F;
  painter.canvas.convex(std::array{tip, tip + back + side, tip + back - side}, stroke.colour);
}

void draw_mark(Painter& painter, const Line& line, const Frame& frame) {
  const Stroke stroke{painter.palette.colour(line.ink), painter.weight(line.width), line.dashed};
  std::vector<Point> run;
  const auto finish = [&] {
    if (run.size() >= 2) painter.canvas.line(run, stroke);
    if (run.size() >= 2 && line.arrow) draw_arrow_head(painter, run[run.size() - 2], run.back(), stroke);
    run.clear();
  };
  for (const Point point : line.points) {
    const Point pixel = frame.pixel(point);
    if (is_gap(pixel)) {
      finish();
    } else if (run.empty() || length(pixel - run.back()) > 0.7F) {
      run.push_back(pixel);
    }
  }
  finish();
}

void draw_mark(Painter& painter, const Band& band, const Frame& frame) {
  std::vector<Point> lower;
  std::vector<Point> upper;
  for (std::size_t i = 0; i < std::min(band.lower.size(), band.upper.size()); ++i) {
    if (is_gap(frame.pixel(band.lower[i]) + frame.pixel(band.upper[i]))) continue;
    lower.push_back(frame.pixel(band.lower[i]));
    upper.push_back(frame.pixel(band.upper[i]));
  }
  if (lower.size() >= 2) painter.canvas.band(lower, upper, painter.palette.colour(band.ink));
}

void draw_mark(Painter& painter, const Dots& dots, const Frame& frame) {
  const Colour colour = painter.palette.colour(dots.ink);
  const float radius = painter.weight(dots.radius);
  for (const Point point : dots.points) {
    const Point pixel = frame.pixel(point);
    if (!frame.area.inset(-1).holds(pixel)) continue;
    if (dots.hollow) {
      painter.canvas.ring(pixel, radius, {colour, painter.weight(1.4F)});
    } else {
      painter.canvas.disc(pixel, radius, colour);
    }
  }
}

/// The cell under the middle of sample `index` of `samples`.
int sampled(int index, int samples, int cells, bool reversed) {
  const int cell = (2 * index + 1) * cells / (2 * samples);
  return reversed ? cells - 1 - cell : cell;
}

void draw_mark(Painter& painter, const Picture& picture, const Frame& frame) {
  constexpr int most_cells = 256;
  const Grid& grid = picture.grid;
  const Point from = frame.pixel(picture.box.from);
  const Point to = frame.pixel(picture.box.to);
  if (grid.values.empty() || is_gap(from + to)) return;
  const Scale& scale = picture.scale ? *picture.scale : painter.scale;
  Image image{.rows = std::min(grid.rows, most_cells), .columns = std::min(grid.columns, most_cells)};
  image.cells.reserve(image.rows * image.columns);
  for (int row = 0; row < image.rows; ++row) {
    const float* values = &grid.values[sampled(row, image.rows, grid.rows, from.y > to.y) * grid.columns];
    for (int column = 0; column < image.columns; ++column) {
      const float value = values[sampled(column, image.columns, grid.columns, from.x > to.x)];
      image.cells.push_back(painter.palette.colour(scale, value));
    }
  }
  const Rect area = Rect::between(from, to);
  painter.canvas.image(area, image);
  if (picture.framed) painter.canvas.outline(area, {painter.palette.axis}, 0);
}

void draw_mark(Painter& painter, const Label& label, const Frame& frame) {
  const Point pixel = frame.pixel(label.at);
  if (is_gap(pixel) || painter.look.bare) return;
  painter.canvas.text(
      pixel, label.text,
      {.size = painter.em() * label.size, .colour = painter.palette.colour(label.ink), .align = label.align});
}

}  // namespace

void draw_marks(Painter& painter, const Plot& plot, const Frame& frame) {
  for (const Mark& mark : plot.marks) {
    // Dots and labels near an edge are shown whole.
    const bool clipped = !std::holds_alternative<Dots>(mark) && !std::holds_alternative<Label>(mark);
    if (clipped) painter.canvas.clip(frame.area.inset(-1));
    std::visit([&](const auto& kind) { draw_mark(painter, kind, frame); }, mark);
    if (clipped) painter.canvas.unclip();
  }
}

}  // namespace lateral::figure
