#include <cmath>

#include "base/error.hpp"
#include "figure/svg.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;
using namespace lateral::figure;

namespace {

lab::Scene scene_of(const std::vector<std::string>& runs, const std::string& view = "", Step step = 300) {
  lab::Scene scene{.view = settings_of(view)};
  for (const std::string& pairs : runs) {
    auto model = std::make_shared<Model>(settings_of(pairs));
    model->advance(step);
    const auto index = static_cast<int>(scene.runs.size());
    scene.runs.push_back(
        {.index = index, .label = runs.size() > 1 ? pairs : "", .settings = settings_of(pairs), .model = model});
  }
  return scene;
}

Figure make(std::string_view key, const lab::Scene& scene) {
  return std::ranges::find(definition().figures, key, &lab::FigureKind::key)->make(scene).finish();
}

const std::vector<float>& tile(const Figure& figure, int index) {
  return std::get<Picture>(std::get<Tiles>(figure.panels.front()).tiles[index].marks.front()).grid.values;
}

}  // namespace

TEST_CASE("every figure draws unlike runs, the start, a blown-up run and the extreme sizes") {
  const std::vector<lab::Scene> scenes{
      scene_of({"side=8&units=4"}, "unit=128&probe=line", 0),
      scene_of({"side=8&units=30&rule=foldiak", "side=9&units=2&rule=oja&input=bars&rate=0.01",
                "side=8&units=3&input=edges"},
               "unit=27&probe=drawing&drawing=1_1_6_6_6_6"),
      scene_of({"side=8&units=4&rate=2&activation=relu&lateral-rate=2&spread=1"}, "time-axis=linear"),
      scene_of({"side=8&units=4&rate=2"}, "probe-at=-900_900"),
      scene_of({"side=5&units=1&steps=1", "side=5&units=128&rule=competitive"}),
      scene_of({"side=8&units=2&rate=0&lateral=off"}),
  };
  for (const lab::Scene& scene : scenes) {
    for (const lab::FigureKind& kind : definition().figures) {
      INFO(std::string(kind.key), " in scene ", &scene - scenes.data());
      const Figure figure = kind.make(scene).finish();
      CHECK_FALSE(figure.panels.empty());
      CHECK_FALSE(figure.caption.empty());
      const std::string svg = to_svg(figure, {});
      CHECK(svg.find("nan") == std::string::npos);
      CHECK(svg.find("inf") == std::string::npos);
    }
  }
}

TEST_CASE("a run that diverged leaves the scales to the run beside it") {
  const std::string sound = "side=8&units=4";
  const lab::Scene both = scene_of({sound + "&rate=2", sound});
  REQUIRE(both.runs.front().model->diverged());
  for (const std::string key : {"masks", "lateral", "sample", "pca", "network", "unit", "update", "spot-error"}) {
    CAPTURE(key);
    CHECK(make(key, both).scale.value_or(Scale{}).high ==
          make(key, scene_of({sound})).scale.value_or(Scale{.high = 0}).high);
  }
  const auto top = [](const Figure& figure) { return std::get<Plot>(figure.panels.back()).y.to; };
  CHECK(top(make("settling", both)) == top(make("settling", scene_of({sound}))));

  const Figure alone = make("masks", scene_of({sound + "&rate=2"}));
  CHECK(alone.scale.value_or(Scale{}).high >= largest_size(tile(alone, 0)));
}

TEST_CASE("the update on show is the one that the next step makes") {
  for (const Rule* rule : rules) {
    const lab::Scene scene = scene_of({text::format("side=6&units=3&activity=0.5&rule={}", rule->key)}, "unit=2");
    const Figure figure = make("update", scene);
    const auto next = scene.runs[0].model->clone();
    next->advance(1);
    const std::vector<float> before = scene.runs[0].model->arrays()[0].values;
    const std::vector<float> after = next->arrays()[0].values;
    for (int pixel = 0; pixel < 36; ++pixel) {
      REQUIRE(tile(figure, 2)[pixel] == after[36 + pixel] - before[36 + pixel]);
      REQUIRE(std::abs(tile(figure, 0)[pixel] + tile(figure, 1)[pixel] - tile(figure, 2)[pixel]) < 1e-7);
    }
  }
}

TEST_CASE("the probe is where it was dragged") {
  const auto probe = [](const std::string& view) {
    return tile(make("probe", scene_of({"side=8&mean=kept"}, view, 0)), 0);
  };
  CHECK(probe("probe-at=5_2")[2 * 8 + 5] == 1);
  CHECK(probe("probe=line&probe-at=4_4&probe-angle=45")[2 * 8 + 6] == doctest::Approx(1));
  const std::vector<float> drawn = probe("probe=drawing&drawing=1_1_6_1");
  CHECK(drawn[8 + 3] == 1);
  CHECK(drawn[6 * 8 + 3] < 1e-6);
  for (const char* bad : {"probe-at=3", "probe-at=a_b", "drawing=1_2_3", "probe-at=1e30_0"})
    CHECK_THROWS_AS(settings_of(bad), BadInput);
}

TEST_CASE("the floor steps where the input changes") {
  lab::Scene scene = scene_of({"side=8&units=3"}, "time-axis=linear");
  const std::shared_ptr<lab::Model> model = scene.runs[0].model->clone();
  model->change(settings_of("side=8&units=3&width=2"));
  scene.runs[0].model = model;
  const Figure figure = make("error", scene);
  const std::vector<Point>& floor = std::get<Line>(std::get<Plot>(figure.panels[0]).marks.back()).points;
  REQUIRE(floor.size() == 4);
  CHECK(floor[1].x == 300);
  CHECK(floor[2].y != floor[1].y);
}
