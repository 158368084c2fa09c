#include <algorithm>

#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;

namespace {

/// Runs that cover every problem, method and kind of kernel. The last one diverges.
constexpr std::array variants{"experts=7",
                              "experts=2&hidden=1",
                              "sampling=regions&samples=3&noise=0.1&skew=0.5&experts=5",
                              "reading=examples&noise=0.1&target=jump",
                              "connections=online",
                              "connections=symmetry",
                              "bfgs=all&bfgs-every=2&experts=6",
                              "problem=codebook&complexity=on&start=independent",
                              "problem=plane&refine=0_0_1_1",
                              "problem=rings&lambda=0.3",
                              "problem=spirals&method=mlp",
                              "problem=continuous&method=mixture",
                              "zeta=0&rate=10"};

/// Every number in a figure's data. Drawing skips a NaN without a trace, so only the data can show that one is there.
struct FigureNumbers {
  std::vector<float> values;

  void add(float value) { values.push_back(value); }
  void add(figure::Point point) { add_each(point.x, point.y); }
  void add(const figure::Box& box) { add_each(box.from, box.to); }
  void add(const figure::Axis& axis) { add_each(axis.from, axis.to); }
  void add(const figure::Scale& scale) { add_each(scale.low, scale.high); }
  void add(const figure::Line& line) { add_each(line.points, line.width); }
  void add(const figure::Band& band) { add_each(band.lower, band.upper); }
  void add(const figure::Dots& dots) { add(dots.points); }
  void add(const figure::Picture& picture) { add_each(picture.grid.values, picture.box); }
  void add(const figure::Label& label) { add(label.at); }
  void add(const figure::Plot& plot) { add_each(plot.x, plot.y, plot.marks); }
  void add(const figure::Tiles& tiles) { add(tiles.tiles); }
  void add(const figure::Surface::Path& path) { add(path.points); }
  void add(const figure::Surface& surface) {
    add_each(surface.x, surface.y, surface.z, surface.heights.values, surface.box, surface.paths);
  }

  template <typename Item>
  void add(const std::vector<Item>& items) {
    for (const Item& item : items) add(item);
  }

  template <typename... Kinds>
  void add(const std::variant<Kinds...>& item) {
    std::visit([this](const auto& kind) { this->add(kind); }, item);
  }

  void add_each(const auto&... parts) { (add(parts), ...); }
};

/// Returns a scene in which run a is the given variant, and runs b and c are two quite different ones.
lab::Scene scene_of_unlike_runs(std::size_t variant, Step step) {
  lab::Scene scene{.view = {{parameter::expert, 1024.0}}};
  for (const std::size_t offset : {0, 4, 9}) {
    const char* const fields = variants[(variant + offset) % variants.size()];
    const auto model = std::make_shared<const ExpertsModel>(trained(fields, step));
    scene.runs.push_back({static_cast<int>(scene.runs.size()), fields, model->settings(), model});
  }
  return scene;
}

}  // namespace

TEST_CASE("every figure of unlike runs holds only finite numbers, at the start and later") {
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    for (const Step step : {0, 600}) {
      const lab::Scene scene = scene_of_unlike_runs(variant, step);
      for (const lab::FigureKind& kind : definition().figures) {
        if (kind.applies != nullptr && !kind.applies(scene.runs[0].settings)) continue;
        CAPTURE(scene.runs[0].label);
        CAPTURE(step);
        CAPTURE(kind.key);
        const figure::Figure figure = kind.make(scene).finish();
        FigureNumbers numbers;
        numbers.add(figure.panels);
        if (figure.scale) numbers.add(*figure.scale);
        CHECK(std::ranges::count_if(numbers.values, [](float value) { return !std::isfinite(value); }) == 0);
      }
    }
  }
}
