#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

/// Tiles in the grid that makes them largest.
struct Packing {
  int columns = 1;
  int rows = 1;
  Point tile;
  float gap = 0;
  float heading = 0;

  [[nodiscard]] Point pitch() const { return tile + Point{gap, gap + heading}; }
  [[nodiscard]] Point size() const { return {columns * pitch().x - gap, rows * pitch().y - gap}; }
};

Packing pack_in(const Tiles& tiles, Point room, const Look& look, int columns) {
  const int rows = (static_cast<int>(tiles.tiles.size()) + columns - 1) / columns;
  const auto fitted = [&](Point cell) {
    return fit(cell, tiles.tiles.front().aspect.value_or(std::clamp(cell.x / std::max(cell.y, 1.0F), 1.0F, 1.8F)));
  };
  const Point rough = fitted({room.x / columns, room.y / rows});
  const float gap = std::clamp(0.07F * rough.x, 1.0F, 0.7F * look.type_size);
  const bool headed = !look.bare && !tiles.tiles.front().title.empty() && rough.x > 3.6F * look.type_size;
  const float heading = headed ? 1.4F * look.type_size : 0;
  const Point tile = fitted({(room.x + gap) / columns - gap, (room.y + gap) / rows - gap - heading});
  return {columns, rows, tile, gap, heading};
}

Packing pack(const Tiles& tiles, Point room, const Look& look) {
  if (tiles.tiles.empty()) return {};
  if (tiles.columns > 0) return pack_in(tiles, room, look, tiles.columns);
  const auto count = static_cast<int>(tiles.tiles.size());
  const auto merit = [&](const Packing& packing) {
    return std::sqrt(packing.tile.x * (packing.tile.y + packing.heading)) * (count % packing.columns == 0 ? 1.2F : 1);
  };
  Packing best = pack_in(tiles, room, look, 1);
  for (int columns = 2; columns <= std::min(count, 64); ++columns) {
    const Packing next = pack_in(tiles, room, look, columns);
    if (merit(next) > merit(best)) best = next;
  }
  return best;
}

}  // namespace

float covered_by(const Tiles& tiles, Point room, const Look& look) {
  const Packing packing = pack(tiles, room, look);
  const auto count = static_cast<float>(tiles.tiles.size());
  // A ragged last row counts twice against it.
  return count * packing.tile.x * packing.tile.y * count / (packing.rows * packing.columns);
}

Point size_in(const Tiles& tiles, Point room, const Look& look) {
  return pack(tiles, room, look).size();
}

void draw_panel(Painter& painter, const Tiles& tiles, Rect area) {
  const Packing packing = pack(tiles, area.size(), painter.look);
  const Point corner = area.centre() - packing.size() * 0.5F;
  Painter inner{painter.canvas, painter.look, painter.palette, painter.scale, painter.pointer, {}, true};
  for (int i = 0; const Plot& tile : tiles.tiles) {
    const int row = i / packing.columns;
    const Point offset{packing.pitch().x * (i++ % packing.columns), packing.pitch().y * row};
    Rect place = Rect::at(corner + offset, packing.tile + Point{0, packing.heading});
    const Rect heading = place.take_top(packing.heading);
    if (packing.heading > 0) {
      Type type = painter.tick_type(Align::centre);
      type.size *= 0.9F;
      if (tile.title_ink) type.colour = painter.palette.colour(*tile.title_ink);
      painter.canvas.text(heading.centre(), painter.canvas.shorten(tile.title, type, heading.width()), type);
    }
    painter.canvas.fill(place, painter.palette.wash, 0);
    draw_panel(inner, tile, place);
    if (painter.points_at(place)) painter.hit = inner.hit;
  }
}

}  // namespace lateral::figure
