#include "figure/values.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "figure/axes.hpp"
#include "figure/make.hpp"

namespace lateral::figure {

namespace {

constexpr int max_points = 20;
constexpr int max_cells = 16;

/// Returns the label of the tick at a position on an axis, or else the position as a number.
std::string position_text(const Axis& axis, float at) {
  const auto tick = std::ranges::find_if(
      axis.ticks, [&](const Axis::Tick& candidate) { return std::abs(candidate.at - at) < 1e-3F; });
  return tick == axis.ticks.end() ? number(at) : tick->label;
}

std::string name_or(const std::string& name, std::string_view otherwise) {
  return name.empty() ? std::string(otherwise) : name;
}

ValueTable points_table(std::string title, const Plot& plot, const std::vector<Point>& points) {
  ValueTable table{std::move(title), {{name_or(plot.x.label, "across"), name_or(plot.y.label, "up")}}};
  for (const int index : evenly_spread_indices(static_cast<int>(points.size()), max_points)) {
    table.rows.push_back({position_text(plot.x, points[index].x), position_text(plot.y, points[index].y)});
  }
  return table;
}

/// `box_holds_cells` is true for a picture, whose box encloses whole cells, and false for a surface, whose box runs
/// from its first point to its last.
ValueTable grid_table(std::string title, const Axis& x, const Axis& y, const Grid& grid, Box box,
                      bool box_holds_cells) {
  const auto fraction = [&](int index, int count) {
    return box_holds_cells ? (index + 0.5F) / count : index / std::max(1.0F, count - 1.0F);
  };
  const std::vector<int> columns = evenly_spread_indices(grid.columns, max_cells);
  ValueTable table{std::move(title), {{text::format("{} by {}", name_or(y.label, "row"), name_or(x.label, "column"))}}};
  for (const int column : columns)
    table.rows[0].push_back(position_text(x, std::lerp(box.from.x, box.to.x, fraction(column, grid.columns))));
  for (const int row : evenly_spread_indices(grid.rows, max_cells)) {
    auto& line =
        table.rows.emplace_back(1, position_text(y, std::lerp(box.from.y, box.to.y, fraction(row, grid.rows))));
    for (const int column : columns) line.push_back(number(grid[row, column]));
  }
  return table;
}

std::string join_titles(const std::string& outer, const std::string& inner) {
  return outer.empty() || inner.empty() ? outer + inner : outer + ", " + inner;
}

void add_tables(std::vector<ValueTable>& tables, const Plot& plot, const std::string& outer) {
  const std::string title = join_titles(outer, plot.title);
  for (const Mark& mark : plot.marks) {
    if (const auto* line = std::get_if<Line>(&mark); line != nullptr && !line->name.empty()) {
      tables.push_back(points_table(join_titles(title, line->name), plot, line->points));
    } else if (const auto* dots = std::get_if<Dots>(&mark);
               dots != nullptr && plot.show_axes && !dots->points.empty()) {
      tables.push_back(points_table(join_titles(title, dots->name), plot, dots->points));
    } else if (const auto* picture = std::get_if<Picture>(&mark)) {
      tables.push_back(grid_table(title, plot.x, plot.y, picture->grid, picture->box, true));
    }
  }
}

void add_tables(std::vector<ValueTable>& tables, const Tiles& tiles, const std::string& outer) {
  for (int count = 1; const Plot& tile : tiles.tiles) {
    add_tables(
        tables, tile,
        join_titles(join_titles(outer, tiles.title), tile.title.empty() ? text::format("number {}", count) : ""));
    ++count;
  }
}

void add_tables(std::vector<ValueTable>& tables, const Surface& surface, const std::string& outer) {
  tables.push_back(grid_table(join_titles(join_titles(outer, surface.title), surface.z.label), surface.x, surface.y,
                              surface.heights, surface.box, false));
}

}  // namespace

std::vector<ValueTable> tabulate(const Figure& figure) {
  std::vector<ValueTable> tables;
  for (const Panel& panel : figure.panels)
    std::visit([&](const auto& any) { add_tables(tables, any, figure.title); }, panel);
  return tables;
}

}  // namespace lateral::figure
