#include <doctest/doctest.h>

#include <cmath>

#include "figure/make.hpp"
#include "figure/svg.hpp"

using namespace lateral::figure;

namespace {

/// Keeps what the tests look at.
struct Recorder final : Canvas {
  std::vector<Image> images;
  std::vector<Rect> image_areas;
  std::vector<Mesh> meshes;

  [[nodiscard]] float width_of(std::string_view text, const Type& /*type*/) const override {
    return 6.0F * text.size();
  }
  void text(Point /*at*/, std::string_view /*text*/, const Type& /*type*/) override {}
  void line(std::span<const Point> /*points*/, const Stroke& /*stroke*/) override {}
  void convex(std::span<const Point> /*corners*/, Colour /*colour*/) override {}
  void band(std::span<const Point> /*lower*/, std::span<const Point> /*upper*/, Colour /*colour*/) override {}
  void fill(Rect /*area*/, Colour /*colour*/, float /*radius*/) override {}
  void outline(Rect /*area*/, const Stroke& /*stroke*/, float /*radius*/) override {}
  void mesh(const Mesh& mesh) override { meshes.push_back(mesh); }
  void clip(Rect /*area*/) override {}
  void unclip() override {}
  void image(Rect area, const Image& image) override {
    image_areas.push_back(area);
    images.push_back(image);
  }
};

const Rect square{0, 0, 200, 200};
const Look bare{.bare = true};

Surface flat_surface() {
  return {.heights = {3, 3, std::vector<float>(9, 0.5F)}, .box = {{0, 0}, {1, 1}}};
}

}  // namespace

TEST_CASE("a picture is the right way up, and gives its values and clicks") {
  Plot plot = picture_plot({2, 2, {-1, 0.25F, NAN, 1}});
  std::get<Picture>(plot.marks[0]).clicks = {"a", "b", "c", "d"};
  Recorder canvas;
  const Hit hit = draw({.panels = {plot}, .scale = signed_scale(1, "weight")}, canvas, square, bare, Point{150, 50});
  CHECK(hit.lines == std::vector<std::string>{"weight: 0.25", "column: 1", "row: 0"});
  CHECK(hit.click == "b");
  CHECK(canvas.images[0].cells[0] == light_palette().diverging.front());
  CHECK(canvas.images[0].cells[2].alpha == 0);
}

TEST_CASE("tiles take the grid that suits their room") {
  const Figure figure{.panels = {Tiles{.tiles = std::vector<Plot>(16, picture_plot({1, 1, {0}}))}}};
  for (const auto [area, rows] : {std::pair{square, 4}, {{0, 0, 800, 200}, 2}}) {
    Recorder canvas;
    draw(figure, canvas, area, bare);
    REQUIRE(canvas.image_areas.size() == 16);
    CHECK(std::ranges::count(canvas.image_areas, canvas.image_areas[0].left, &Rect::left) == rows);
    for (const Rect tile : canvas.image_areas) CHECK(area.inset(-0.01F).holds({tile.right, tile.bottom}));
  }
}

TEST_CASE("a surface runs from far to near and stays in its area, from every side") {
  for (int turn = -170; turn < 180; turn += 40) {
    Recorder canvas;
    draw({.panels = {flat_surface()}}, canvas, square, {.camera = {.turn = static_cast<float>(turn)}});
    const auto& vertices = canvas.meshes.at(0).vertices;
    for (const Mesh::Vertex& vertex : vertices) {
      CHECK(square.holds(vertex.at));
      CHECK(vertex.at.y >= vertices.front().at.y);
      CHECK(vertex.at.y <= vertices.back().at.y);
    }
  }
}

TEST_CASE("drags are spelt in the plot's units") {
  const Frame frame{square, {.from = 0, .to = 10}, {.from = -1, .to = 1}};
  const std::array<Point, 2> pixels{{{150, 50}, {-30, 150}}};
  CHECK(drag_value({Drag::Kind::point}, frame, pixels) == "0_-0.5");
  CHECK(drag_value({Drag::Kind::region}, frame, pixels) == "0_-0.5_7.5_0.5");
  CHECK(drag_value({Drag::Kind::stroke}, frame, pixels) == "7.5_0.5_0_-0.5");
}

TEST_CASE("in SVG, users' text stays text and gaps leave no trace") {
  Surface surface = flat_surface();
  surface.heights.values[0] = NAN;
  const Plot plot{.title = "<script>",
                  .y = {.label = "<script>", .from = 0.1F, .logarithmic = true},
                  .marks = {Line{.name = "<script>", .points = {{0, 1}, {0.2F, 0.5F}, {0.5F, NAN}, {1, 0}}}}};
  const std::string svg = to_svg({.title = "<script>", .panels = {plot, surface}}, {.link = "#a=1&b=2"});
  CHECK(svg.find("<script") == std::string::npos);
  CHECK(svg.find("&lt;script&gt;") != std::string::npos);
  CHECK(svg.find("#a=1&amp;b=2") != std::string::npos);
  CHECK(svg.find("nan") == std::string::npos);
  CHECK(svg.find("inf") == std::string::npos);
}

TEST_CASE("in SVG, one steep face takes the colours of all its heights") {
  const Surface cliff{.heights = {2, 2, {0, 0, 1, 1}}, .box = {{0, 0}, {1, 1}}};
  const std::string svg = to_svg({.panels = {cliff}}, {});
  int polygons = 0;
  for (std::size_t at = 0; (at = svg.find("<polygon", at)) != std::string::npos; ++at) ++polygons;
  CHECK(polygons > 20);
}
