#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

void draw_arrow_head(Painter& painter, Point from, Point tip, const Stroke& stroke) {
  const float size = painter.scaled(5) + 2 * stroke.width;
  const Point back = (from - tip) * (size / length(from - tip));
  const Point side = Point{-back.y, back.x} * 0.42F;
  painter.canvas.convex(std::array{tip, tip + back + side, tip + back - side}, stroke.colour);
}

bool is_run_curve(const Line& line) {
  return line.colour.role == ThemeColour::Role::run && !line.name.empty() && !line.dashed;
}

/// Draws a run's symbol at intervals along its curve. Those of runs b and c are half an interval apart, so that they do
/// not overlap.
void draw_symbols(Painter& painter, const Line& line, const PlotFrame& frame) {
  const float spacing = std::min(6 * painter.em(), frame.area.width() / (painter.in_tile ? 2 : 4));
  const float radius = std::min(painter.scaled(4.2F), spacing / 12);
  float next_x = frame.area.left + spacing * (line.colour.index == 1 ? 0.25F : 0.75F);
  for (const Point point : line.points) {
    const Point pixel = frame.pixel(point);
    if (!frame.area.contains(pixel) || pixel.x < next_x) continue;
    draw_symbol(painter.canvas, line.colour, pixel, radius, painter.palette.colour(line.colour));
    next_x += spacing * (1 + std::floor((pixel.x - next_x) / spacing));
  }
}

void draw_mark(Painter& painter, const Line& line, const PlotFrame& frame) {
  const Stroke stroke{painter.palette.colour(line.colour), painter.scaled(line.width), line.dashed};
  std::vector<Point> piece;  // The pixels since the last gap.
  const auto draw_piece = [&] {
    if (piece.size() >= 2) painter.canvas.line(piece, stroke);
    if (piece.size() >= 2 && line.arrow) draw_arrow_head(painter, piece[piece.size() - 2], piece.back(), stroke);
    piece.clear();
  };
  constexpr float min_segment_length = 0.7F;
  for (const Point point : line.points) {
    const Point pixel = frame.pixel(point);
    if (is_gap(pixel)) {
      draw_piece();
    } else if (piece.empty() || length(pixel - piece.back()) > min_segment_length) {
      piece.push_back(pixel);
    }
  }
  draw_piece();
  if (has_symbols(line) && !painter.options.is_thumbnail) draw_symbols(painter, line, frame);
}

void draw_mark(Painter& painter, const Band& band, const PlotFrame& frame) {
  std::vector<Point> lower;
  std::vector<Point> upper;
  for (std::size_t i = 0; i < std::min(band.lower.size(), band.upper.size()); ++i) {
    if (is_gap(frame.pixel(band.lower[i]) + frame.pixel(band.upper[i]))) continue;
    lower.push_back(frame.pixel(band.lower[i]));
    upper.push_back(frame.pixel(band.upper[i]));
  }
  if (lower.size() >= 2) painter.canvas.band(lower, upper, painter.palette.colour(band.colour));
}

void draw_mark(Painter& painter, const Dots& dots, const PlotFrame& frame) {
  const Colour colour = painter.palette.colour(dots.colour);
  const float radius = painter.scaled(dots.radius);
  for (const Point point : dots.points) {
    const Point pixel = frame.pixel(point);
    if (!frame.area.inset(-1).contains(pixel)) continue;
    if (dots.hollow) {
      painter.canvas.ring(pixel, radius, {colour, painter.scaled(1.4F)});
    } else {
      draw_symbol(painter.canvas, dots.colour, pixel, radius, colour);
    }
  }
}

/// Returns which of `cells` cells lies under the middle of sample `index`, when `samples` samples cover them evenly.
int sampled_cell(int index, int samples, int cells, bool reversed) {
  const int cell = (2 * index + 1) * cells / (2 * samples);
  return reversed ? cells - 1 - cell : cell;
}

void draw_mark(Painter& painter, const Picture& picture, const PlotFrame& frame) {
  constexpr int max_cells = 256;
  const Grid& grid = picture.grid;
  const Point from = frame.pixel(picture.box.from);
  const Point to = frame.pixel(picture.box.to);
  if (grid.values.empty() || is_gap(from + to)) return;
  const Scale& scale = picture.scale ? *picture.scale : painter.scale;
  Image image{.rows = std::min(grid.rows, max_cells), .columns = std::min(grid.columns, max_cells)};
  image.cells.reserve(image.rows * image.columns);
  for (int row = 0; row < image.rows; ++row) {
    const int grid_row = sampled_cell(row, image.rows, grid.rows, from.y > to.y);
    for (int column = 0; column < image.columns; ++column) {
      const float value = grid[grid_row, sampled_cell(column, image.columns, grid.columns, from.x > to.x)];
      image.cells.push_back(painter.palette.colour(scale, value));
    }
  }
  const Rect area = Rect::between(from, to);
  painter.canvas.image(area, image);
  if (picture.framed) painter.canvas.outline(area, {painter.palette.axis}, 0);
}

/// Does nothing, because draw_labels draws all the labels together, over the other marks.
void draw_mark(Painter& /*painter*/, const Label& /*label*/, const PlotFrame& /*frame*/) {}

/// Returns the marks in their given order, except that the runs' curves come in reverse order, so that the curve of
/// run a is drawn on top.
std::vector<const Mark*> drawing_order(const Plot& plot) {
  const auto is_curve = [](const Mark& mark) {
    return std::holds_alternative<Line>(mark) && is_run_curve(std::get<Line>(mark));
  };
  std::vector<const Mark*> order;
  auto from_end = plot.marks.rbegin();
  for (const Mark& mark : plot.marks) {
    if (is_curve(mark)) from_end = std::find_if(from_end, plot.marks.rend(), is_curve);
    order.push_back(is_curve(mark) ? &*from_end++ : &mark);
  }
  return order;
}

}  // namespace

bool has_symbols(const Line& line) {
  return is_run_curve(line) && line.colour.index > 0;
}

void draw_symbol(Canvas& canvas, ThemeColour series, Point at, float radius, Colour colour) {
  const auto corner = [&](float x, float y) { return at + Point{x, y} * radius; };
  if (series.role != ThemeColour::Role::run || series.index == 0) {
    canvas.disc(at, radius, colour);
  } else if (series.index == 1) {
    canvas.convex(std::array{corner(-0.9F, -0.9F), corner(0.9F, -0.9F), corner(0.9F, 0.9F), corner(-0.9F, 0.9F)},
                  colour);
  } else {
    canvas.convex(std::array{corner(0, -1.45F), corner(1.35F, 0.95F), corner(-1.35F, 0.95F)}, colour);
  }
}

void draw_marks(Painter& painter, const Plot& plot, const PlotFrame& frame) {
  for (const Mark* mark : drawing_order(plot)) {
    // Dots are not clipped, so that those near an edge are shown whole.
    const bool clipped = !std::holds_alternative<Dots>(*mark) && !std::holds_alternative<Label>(*mark);
    if (clipped) painter.canvas.clip(frame.area.inset(-1));
    std::visit([&](const auto& kind) { draw_mark(painter, kind, frame); }, *mark);
    if (clipped) painter.canvas.unclip();
  }
  if (!painter.options.is_thumbnail) draw_labels(painter, plot, frame);
}

}  // namespace lateral::figure
