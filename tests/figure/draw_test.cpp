#include <doctest/doctest.h>

#include <cmath>

#include "figure/make.hpp"
#include "figure/svg.hpp"

using namespace lateral;
using namespace lateral::figure;

namespace {

/// A canvas that records the calls that the tests check.
struct RecordingCanvas final : Canvas {
  std::vector<Image> images;
  std::vector<Rect> image_areas;
  std::vector<Mesh> meshes;
  std::vector<std::pair<std::string, Rect>> texts;
  std::vector<Colour> lines;
  std::vector<std::pair<std::size_t, Point>> polygons;  ///< Each polygon's number of corners, and its first corner.

  [[nodiscard]] float width_of(std::string_view text, const TextStyle& style) const override {
    return 0.55F * style.size * text.size();
  }
  void text(Point at, std::string_view text, const TextStyle& style) override {
    const Point size{width_of(text, style), 0.8F * style.size};
    texts.emplace_back(text, Rect::around(at, style.upwards ? Point{size.y, size.x} : size));
  }
  void line(std::span<const Point> /*points*/, const Stroke& stroke) override { lines.push_back(stroke.colour); }
  void convex(std::span<const Point> corners, Colour /*colour*/) override {
    polygons.emplace_back(corners.size(), corners[0]);
  }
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
const DrawOptions bare{.is_thumbnail = true};

Surface flat_surface() {
  return {.heights = {3, 3, std::vector<float>(9, 0.5F)}, .box = {{0, 0}, {1, 1}}};
}

void check_texts_apart(const RecordingCanvas& canvas) {
  for (std::size_t one = 0; one < canvas.texts.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      INFO(canvas.texts[one].first, " and ", canvas.texts[other].first);
      CHECK_FALSE(canvas.texts[one].second.overlaps(canvas.texts[other].second));
    }
  }
}

}  // namespace

TEST_CASE("a picture is the right way up, and gives its values and clicks") {
  Plot plot = picture_plot({2, 2, {-1, 0.25F, NAN, 1}});
  std::get<Picture>(plot.marks[0]).clicks = {
      {{seed_parameter, 1.0}}, {{seed_parameter, 2.0}}, {{seed_parameter, 3.0}}, {{seed_parameter, 4.0}}};
  RecordingCanvas canvas;
  const Hit hit = draw({.panels = {plot}, .scale = signed_scale(1, "weight")}, canvas, square, bare, Point{150, 50});
  CHECK(hit.lines == std::vector<std::string>{"weight: 0.25", "column: 1", "row: 0"});
  CHECK(hit.click == Edit{{seed_parameter, 2.0}});
  CHECK(canvas.images[0].cells[0] == light_palette().diverging.front());
  CHECK(canvas.images[0].cells[2].alpha == 0);
}

TEST_CASE("tiles take the grid that suits their area") {
  const Figure figure{.panels = {Tiles{.tiles = std::vector<Plot>(16, picture_plot({1, 1, {0}}))}}};
  for (const auto& [area, rows] : {std::pair{square, 4}, {{0, 0, 800, 200}, 2}}) {
    RecordingCanvas canvas;
    draw(figure, canvas, area, bare);
    REQUIRE(canvas.image_areas.size() == 16);
    CHECK(std::ranges::count(canvas.image_areas, canvas.image_areas[0].left, &Rect::left) == rows);
    for (const Rect tile : canvas.image_areas) CHECK(area.inset(-0.01F).contains({tile.right, tile.bottom}));
  }
}

TEST_CASE("a surface runs from far to near and stays in its area, from every side") {
  for (int turn = -170; turn < 180; turn += 40) {
    RecordingCanvas canvas;
    draw({.panels = {flat_surface()}}, canvas, square, {.camera = {.turn = static_cast<float>(turn)}});
    const auto& vertices = canvas.meshes.at(0).vertices;
    for (const Mesh::Vertex& vertex : vertices) {
      CHECK(square.contains(vertex.at));
      CHECK(vertex.at.y >= vertices.front().at.y);
      CHECK(vertex.at.y <= vertices.back().at.y);
    }
  }
}

TEST_CASE("a small surface's titles and tick labels stay apart") {
  Surface surface = flat_surface();
  surface.x = {.label = "theta", .from = -2, .to = 2};
  surface.y = {.label = "epoch", .from = 120, .to = 0};
  surface.z = {.label = "RMSE"};
  for (int width = 150; width < 400; width += 10) {
    RecordingCanvas canvas;
    draw({.panels = {surface}}, canvas, {0, 0, static_cast<float>(width), 130}, {});
    CHECK(canvas.texts.size() >= 7);
    check_texts_apart(canvas);
  }
}

TEST_CASE("crowded labels shrink, and then some are left out") {
  Plot plot{.show_axes = false};
  for (const float y : {0.4F, 0.5F, 0.6F}) plot.marks.emplace_back(Label{.text = "weight", .at = {0.5F, y}});
  for (const auto& [height, shown] : {std::pair{200.0F, 3U}, {110.0F, 3U}, {60.0F, 2U}}) {
    RecordingCanvas canvas;
    draw({.panels = {plot}}, canvas, {0, 0, 200, height}, {});
    CHECK(canvas.texts.size() == shown);
    check_texts_apart(canvas);
  }
}

TEST_CASE("runs with the same curve all show: a on top, b by its squares and c by its triangles") {
  Plot plot{.show_axes = false};
  for (int run = 0; run < 3; ++run) {
    Line line{.name = std::to_string(run), .colour = run_colour(run)};
    for (int i = 0; i <= 100; ++i) line.points.push_back({i / 100.0F, 0.5F});
    plot.marks.emplace_back(line);
  }
  RecordingCanvas canvas;
  draw({.panels = {plot}}, canvas, square, {});
  CHECK(canvas.lines.back() == light_palette().runs[0]);
  std::array<int, 5> by_corners{};
  for (const auto& [corners, at] : canvas.polygons) {
    ++by_corners.at(corners);
    CHECK(std::ranges::count_if(canvas.polygons, [&](const auto& other) { return length(other.second - at) < 20; }) ==
          1);
  }
  CHECK(by_corners[3] >= 3);
  CHECK(by_corners[4] >= 3);
}

TEST_CASE("drags are written in the plot's units") {
  const PlotFrame frame{square, {.from = 0, .to = 10}, {.from = -1, .to = 1}};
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
  CHECK_FALSE(svg.contains("<script"));
  CHECK(svg.contains("&lt;script&gt;"));
  CHECK(svg.contains("#a=1&amp;b=2"));
  CHECK_FALSE(svg.contains("nan"));
  CHECK_FALSE(svg.contains("inf"));
}

TEST_CASE("in SVG, one steep face takes the colours of all its heights") {
  const Surface cliff{.heights = {2, 2, {0, 0, 1, 1}}, .box = {{0, 0}, {1, 1}}};
  const std::string svg = to_svg({.panels = {cliff}}, {});
  int polygons = 0;
  for (std::size_t at = 0; (at = svg.find("<polygon", at)) != std::string::npos; ++at) ++polygons;
  CHECK(polygons > 20);
}

TEST_CASE("a word that is wider than the line is broken between its letters, and none is lost") {
  const std::string sentence = "学习率为什么会让误差下降得更慢";
  const auto lines = RecordingCanvas().wrap("a " + sentence + " b", {.size = 10}, 100);
  CHECK(lines == std::vector<std::string>{"a", "学习率为什么", "会让误差下降", "得更慢 b"});
}
