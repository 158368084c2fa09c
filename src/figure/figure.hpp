#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "settings/edit.hpp"

/// Figures as plain data in their own units. Layout, ticks, colours, legends and values on hover are worked out from
/// these, once, for the screen and for SVG.
namespace lateral::figure {

struct Point {
  float x = 0;
  float y = 0;
};

struct Box {
  Point from;
  Point to;
};

/// Values in rows. In a plot, row 0 lies at its box's `from.y`. A NaN is a gap, and is left blank.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::vector<float> values;
};

/// A colour by meaning; the theme gives its value.
struct Ink {
  enum class Role { text, muted, accent, positive, negative, run, paper, category };
  Role role = Role::text;
  int index = 0;  ///< Which run (0 is a) or category.
  float opacity = 1;
};

/// How values become colours. Signed values are diverging, errors sequential, and classes or owners 0, 1, …
/// categorical.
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
  float from = 0;  ///< At the left or the bottom. It may exceed `to`, which turns the axis round.
  float to = 1;
  bool logarithmic = false;
  bool whole = false;       ///< Ticks only at whole numbers.
  std::vector<Tick> ticks;  ///< Round numbers are chosen if this is empty.
};

/// A named mark appears in the legend, and its values on hover.
struct Line {
  std::string name;
  std::vector<Point> points;
  Ink ink;
  float width = 2;
  bool dashed = false;
  bool arrow = false;  ///< A head at the last point.
};

/// The area between two lines of as many points.
struct Band {
  std::vector<Point> lower;
  std::vector<Point> upper;
  Ink ink;
};

struct Dots {
  std::string name;
  std::vector<Point> points;
  Ink ink;
  float radius = 3;
  bool hollow = false;
  std::vector<Edit> clicks;  ///< For each point, as in Plot::click; or empty.
};

struct Picture {
  Grid grid;
  Box box;
  std::optional<Scale> scale;  ///< The figure's, unless given.
  bool framed = false;         ///< An outline, for pictures in a diagram.
  std::vector<Edit> clicks;    ///< As in Plot::click: one for each cell, one for the whole, or none.
};

struct Label {
  enum class Align { left, centre, right };
  std::string text;
  Point at;
  Ink ink;
  Align align = Align::centre;
  float size = 1;  ///< Relative to the axis labels.
};

using Mark = std::variant<Line, Band, Dots, Picture, Label>;

/// What dragging over a plot does: it sets a text parameter to numbers in the plot's units, joined by `_`.
struct Drag {
  enum class Kind {
    point,   ///< x_y, following the pointer.
    region,  ///< x₀_y₀_x₁_y₁ with the lower ends first, on release.
    stroke,  ///< x_y_x_y…, growing as the pointer moves.
  };
  Kind kind = Kind::point;
  const Parameter* parameter = nullptr;
};

struct Plot {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Mark> marks;  ///< Drawn in order, and clipped to the axes.
  bool show_axes = true;
  std::optional<float> aspect;  ///< Width over height, if the shape matters.
  Edit click;                   ///< What a click sets, such as the chosen unit.
  std::optional<Drag> drag;
  bool selected = false;
  std::optional<Ink> title_ink;  ///< A compared run's colour.
};

/// Small plots of one shape, without axes, packed into whatever grid fits best.
struct Tiles {
  std::string title;
  std::vector<Plot> tiles;
  int columns = 0;  ///< Fixed, if not 0.
  std::optional<Ink> title_ink;
};

/// Heights over a plane, coloured by the figure's scale: a lit 3-D surface, or a heat map if the viewer prefers.
struct Surface {
  struct Path {
    std::string name;
    std::vector<Point> points;  ///< In the plane; the path is drawn on the surface.
    Ink ink;
  };
  std::string title;
  Axis x;
  Axis y;
  Axis z;
  Grid heights;
  Box box;  ///< The first and last grid points. It may cover only part of the axes, as a run's history does.
  std::vector<Path> paths;
  std::optional<Ink> title_ink;
};

using Panel = std::variant<Plot, Tiles, Surface>;

struct Figure {
  std::string title;
  std::string caption;         ///< A sentence or two on how to read it, which also serves screen readers.
  std::vector<Panel> panels;   ///< Side by side, or wrapped if that suits the space better.
  std::optional<Scale> scale;  ///< Shared by the panels, and shown as a colour bar.
};

}  // namespace lateral::figure
