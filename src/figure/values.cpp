#include "figure/values.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "figure/axes.hpp"
#include "figure/make.hpp"

namespace lateral::figure {

namespace {

constexpr int most_points = 20;
constexpr int most_cells = 16;

/// A place on an axis, by its tick's name if it has one.
std::string place(const Axis& axis, float at) {
  const auto tick =
      std::ranges::find_if(axis.ticks, [&](const Axis::Tick& one) { return std::abs(one.at - at) < 1e-3F; });
  return tick == axis.ticks.end() ? number(at) : tick->label;
}

std::string name_or(const std::string& name, std::string_view otherwise) {
  return name.empty() ? std::string(otherwise) : name;
}

ValueTable of_points(std::string title, const Plot& plot, const std::vector<Point>& points) {
  ValueTable table{std::move(title), {{name_or(plot.x.label, "across"), name_or(plot.y.label, "up")}}};
  for (const int index : thinned(static_cast<int>(points.size()), most_points)) {
    table.rows.push_back({place(plot.x, points[index].x), place(plot.y, points[index].y)});
  }
  return table;
}

/// A picture's box holds whole cells, and a surface's runs from its first point to its last.
ValueTable of_grid(std::string title, const Axis& x, const Axis& y, const Grid& grid, Box box, bool cells) {
  const auto share = [&](int index, int count) {
    return cells ? (index + 0.5F) / count : index / std::max(1.0F, count - 1.0F);
  };
  const std::vector<int> columns = thinned(grid.columns, most_cells);
  ValueTable table{std::move(title), {{text::format("{} by {}", name_or(y.label, "row"), name_or(x.label, "column"))}}};
  for (const int column : columns)
    table.rows[0].push_back(place(x, std::lerp(box.from.x, box.to.x, share(column, grid.columns))));
  for (const int row : thinned(grid.rows, most_cells)) {
    auto& line = table.rows.emplace_back(1, place(y, std::lerp(box.from.y, box.to.y, share(row, grid.rows))));
    for (const int column : columns) line.push_back(number(grid.values[row * grid.columns + column]));
  }
  return table;
}

std::string within(const std::string& outer, const std::string& inner) {
  return outer.empty() || inner.empty() ? outer + inner : outer + ", " + inner;
}

void add(std::vector<ValueTable>& tables, const Plot& plot, const std::string& outer) {
  const std::string title = within(outer, plot.title);
  for (const Mark& mark : plot.marks) {
    if (const auto* line = std::get_if<Line>(&mark); line != nullptr && !line->name.empty()) {
      tables.push_back(of_points(within(title, line->name), plot, line->points));
    } else if (const auto* dots = std::get_if<Dots>(&mark);
               dots != nullptr && plot.show_axes && !dots->points.empty()) {
      tables.push_back(of_points(within(title, dots->name), plot, dots->points));
    } else if (const auto* picture = std::get_if<Picture>(&mark)) {
      tables.push_back(of_grid(title, plot.x, plot.y, picture->grid, picture->box, true));
    }
  }
}

void add(std::vector<ValueTable>& tables, const Tiles& tiles, const std::string& outer) {
  for (int count = 1; const Plot& tile : tiles.tiles) {
    add(tables, tile, within(within(outer, tiles.title), tile.title.empty() ? text::format("number {}", count) : ""));
    ++count;
  }
}

void add(std::vector<ValueTable>& tables, const Surface& surface, const std::string& outer) {
  tables.push_back(of_grid(within(within(outer, surface.title), surface.z.label), surface.x, surface.y, surface.heights,
                           surface.box, false));
}

}  // namespace

std::vector<ValueTable> tabulate(const Figure& figure) {
  std::vector<ValueTable> tables;
  for (const Panel& panel : figure.panels) std::visit([&](const auto& any) { add(tables, any, figure.title); }, panel);
  return tables;
}

}  // namespace lateral::figure
