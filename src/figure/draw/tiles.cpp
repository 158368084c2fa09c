#include <cmath>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

/// A layout of equal tiles in rows and columns.
struct TileLayout {
  int columns = 1;
  int rows = 1;
  Point tile;
  float gap = 0;
  float title_height = 0;

  [[nodiscard]] Point pitch() const { return tile + Point{gap, gap + title_height}; }
  [[nodiscard]] Point size() const { return {columns * pitch().x - gap, rows * pitch().y - gap}; }
};

TileLayout lay_out_tiles(const Tiles& tiles, Point available, const DrawOptions& options, int columns) {
  const int rows = (static_cast<int>(tiles.tiles.size()) + columns - 1) / columns;
  const auto fitted = [&](Point cell) {
    return largest_fit(cell,
                       tiles.tiles.front().aspect.value_or(std::clamp(cell.x / std::max(cell.y, 1.0F), 1.0F, 1.8F)));
  };
  const Point rough = fitted({available.x / columns, available.y / rows});
  const float gap = std::clamp(0.07F * rough.x, 1.0F, 0.7F * options.font_size);
  const bool has_titles =
      !options.is_thumbnail && !tiles.tiles.front().title.empty() && rough.x > 3.6F * options.font_size;
  const float title_height = has_titles ? 1.4F * options.font_size : 0;
  const Point tile = fitted({(available.x + gap) / columns - gap, (available.y + gap) / rows - gap - title_height});
  return {columns, rows, tile, gap, title_height};
}

/// Returns the layout that makes the tiles largest, with a preference for full rows.
TileLayout best_tile_layout(const Tiles& tiles, Point available, const DrawOptions& options) {
  if (tiles.tiles.empty()) return {};
  if (tiles.columns > 0) return lay_out_tiles(tiles, available, options, tiles.columns);
  const auto count = static_cast<int>(tiles.tiles.size());
  const auto score = [&](const TileLayout& layout) {
    return std::sqrt(layout.tile.x * (layout.tile.y + layout.title_height)) * (count % layout.columns == 0 ? 1.2F : 1);
  };
  TileLayout best = lay_out_tiles(tiles, available, options, 1);
  for (int columns = 2; columns <= std::min(count, 64); ++columns) {
    const TileLayout next = lay_out_tiles(tiles, available, options, columns);
    if (score(next) > score(best)) best = next;
  }
  return best;
}

}  // namespace

float tiles_area(const Tiles& tiles, Point available, const DrawOptions& options) {
  const TileLayout layout = best_tile_layout(tiles, available, options);
  const auto count = static_cast<float>(tiles.tiles.size());
  // Empty cells in the last row count against the layout.
  return count * layout.tile.x * layout.tile.y * count / (layout.rows * layout.columns);
}

Point panel_size(const Tiles& tiles, Point available, const DrawOptions& options) {
  return best_tile_layout(tiles, available, options).size();
}

void draw_panel(Painter& painter, const Tiles& tiles, Rect area) {
  const TileLayout layout = best_tile_layout(tiles, area.size(), painter.options);
  const Point corner = area.centre() - layout.size() * 0.5F;
  Painter inner{painter.canvas, painter.options, painter.palette, painter.scale, painter.pointer, {}, true};
  for (int i = 0; const Plot& tile : tiles.tiles) {
    const int row = i / layout.columns;
    const Point offset{layout.pitch().x * (i++ % layout.columns), layout.pitch().y * row};
    Rect slot = Rect::at(corner + offset, layout.tile + Point{0, layout.title_height});
    const Rect title_area = slot.take_top(layout.title_height);
    if (layout.title_height > 0) {
      TextStyle style = painter.tick_style(Align::centre);
      style.size *= 0.9F;
      if (tile.title_colour) style.colour = painter.palette.colour(*tile.title_colour);
      painter.canvas.text(title_area.centre(), painter.canvas.shorten(tile.title, style, title_area.width()), style);
    }
    painter.canvas.fill(slot, painter.palette.wash, 0);
    draw_panel(inner, tile, slot);
    if (painter.pointer_is_in(slot)) painter.hit = inner.hit;
  }
}

}  // namespace lateral::figure
