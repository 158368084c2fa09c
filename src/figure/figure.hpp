#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "settings/edit.hpp"

/// A figure is plain data in its own units. The same code works out its layout, ticks, colours, legend and hover text
/// for the screen and for SVG.
namespace lateral::figure {

struct Point {
  float x = 0;
  float y = 0;
};

/// Two opposite corners of a rectangle, in a plot's units.
struct Box {
  Point from;
  Point to;
};

/// A rectangular array of values. In a plot, row 0 lies at `from.y` of the grid's box. A NaN is a gap, and is left
/// blank.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::vector<float> values;  ///< Row after row.

  auto& operator[](this auto& self, int row, int column) { return self.values[row * self.columns + column]; }
};

/// A colour that is named by its role. The palette of the theme gives the actual colour.
struct ThemeColour {
  enum class Role { text, muted, accent, positive, negative, run, paper, category };
  Role role = Role::text;
  int index = 0;  ///< The number of the run (0 is run a) or of the category.
  float opacity = 1;
};

/// How values become colours. Use a diverging map for signed values, a sequential map for errors, and a categorical map
/// for numbers that stand for classes.
struct Scale {
  enum class Map { diverging, sequential, categorical };
  Map map = Map::sequential;
  float low = 0;
  float high = 1;
  std::string label;
};

struct Axis {
  struct Tick {
    float at = 0;
    std::string label;
  };
  std::string label;
  float from = 0;  ///< The value at the left or the bottom. If it exceeds `to`, the axis is reversed.
  float to = 1;
  bool logarithmic = false;
  bool integer_ticks = false;  ///< Ticks are placed only at whole numbers.
  std::vector<Tick> ticks;     ///< Round numbers are chosen if this is empty.
};

/// A line through points. If a line or a set of dots has a name, it appears in the legend and shows its values on
/// hover.
struct Line {
  std::string name;
  std::vector<Point> points;
  ThemeColour colour;
  float width = 2;
  bool dashed = false;
  bool arrow = false;  ///< The line ends in an arrowhead.
};

/// The area between two lines that have the same number of points.
struct Band {
  std::vector<Point> lower;
  std::vector<Point> upper;
  ThemeColour colour;
};

struct Dots {
  std::string name;
  std::vector<Point> points;
  ThemeColour colour;
  float radius = 3;
  bool hollow = false;
  std::vector<Edit> clicks;  ///< What a click on each point sets. It may be empty.
};

/// A grid of values that is drawn as coloured cells.
struct Picture {
  Grid grid;
  Box box;
  std::optional<Scale> scale;  ///< If this is absent, the figure's scale is used.
  bool framed = false;         ///< The picture gets an outline, which suits a diagram.
  std::vector<Edit> clicks;    ///< What a click sets: one edit for each cell, one for all cells, or none.
};

struct Label {
  enum class Align { left, centre, right };
  std::string text;
  Point at;
  ThemeColour colour;
  Align align = Align::centre;
  float size = 1;  ///< The font size, relative to that of the axis labels.
};

using Mark = std::variant<Line, Band, Dots, Picture, Label>;

/// What dragging over a plot does: it sets a text parameter to numbers in the plot's units, joined by `_`.
struct Drag {
  enum class Kind {
    point,   ///< The text is x_y, and follows the pointer.
    region,  ///< The text is x₀_y₀_x₁_y₁ with the lower corner first, and is set on release.
    stroke,  ///< The text is x_y_x_y…, and grows as the pointer moves.
  };
  Kind kind = Kind::point;
  const Parameter* parameter = nullptr;
};

struct Plot {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Mark> marks;  ///< The marks are drawn in this order, and clipped to the axes.
  bool show_axes = true;
  std::optional<float> aspect;  ///< Width over height, if the shape matters.
  Edit click;                   ///< What a click sets, such as the chosen unit.
  std::optional<Drag> drag;
  bool selected = false;
  std::optional<ThemeColour> title_colour;  ///< The title's colour, which tells compared runs apart.
};

/// Small plots of one shape, without axes, packed into whatever grid fits best.
struct Tiles {
  std::string title;
  std::vector<Plot> tiles;
  int columns = 0;  ///< If this is 0, the number of columns is chosen to fit.
  std::optional<ThemeColour> title_colour;
};

/// Heights over a plane, coloured by the figure's scale: a lit 3-D surface, or a heat map if the viewer prefers.
struct Surface {
  struct Path {
    std::string name;
    std::vector<Point> points;  ///< Positions in the x–y plane. The path is drawn on the surface above them.
    ThemeColour colour;
  };
  std::string title;
  Axis x;
  Axis y;
  Axis z;
  Grid heights;
  Box box;  ///< The first and last grid points. The grid may cover only part of the axes, as it does mid-run.
  std::vector<Path> paths;
  std::optional<ThemeColour> title_colour;
};

using Panel = std::variant<Plot, Tiles, Surface>;

struct Figure {
  std::string title;
  std::string caption;         ///< A sentence or two on how to read the figure. Screen readers use it too.
  std::vector<Panel> panels;   ///< They are placed side by side, or in several rows if that fits better.
  std::optional<Scale> scale;  ///< The panels share this scale, and it is shown as a colour bar.
};

}  // namespace lateral::figure
