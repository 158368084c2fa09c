#include <cmath>

#include "base/error.hpp"
#include "figure/svg.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;
using namespace lateral::figure;

namespace {

/// Returns a scene with one run for each text of settings, each trained for `step` steps.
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

Figure make_figure(std::string_view key, const lab::Scene& scene) {
  return std::ranges::find(definition().figures, key, &lab::FigureKind::key)->make(scene).finish();
}

/// Returns the pixels of one tile in the figure's first panel.
const std::vector<float>& tile_pixels(const Figure& figure, int index) {
  return std::get<Picture>(std::get<Tiles>(figure.panels.front()).tiles[index].marks.front()).grid.values;
}

}  // namespace

TEST_CASE(
    "every figure can be drawn for different runs together, at step 0, after divergence and at the extreme sizes") {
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
      CHECK_FALSE(svg.contains("nan"));
      CHECK_FALSE(svg.contains("inf"));
    }
  }
}

TEST_CASE("a run that diverged does not affect the scales of the run beside it") {
  const std::string stable = "side=8&units=4";
  const lab::Scene both = scene_of({stable + "&rate=2", stable});
  REQUIRE(both.runs.front().model->diverged());
  for (const std::string key : {"masks", "lateral", "sample", "pca", "network", "unit", "update", "spot-error"}) {
    CAPTURE(key);
    CHECK(make_figure(key, both).scale.value_or(Scale{}).high ==
          make_figure(key, scene_of({stable})).scale.value_or(Scale{.high = 0}).high);
  }
  const auto top = [](const Figure& figure) { return std::get<Plot>(figure.panels.back()).y.to; };
  CHECK(top(make_figure("settling", both)) == top(make_figure("settling", scene_of({stable}))));

  const Figure alone = make_figure("masks", scene_of({stable + "&rate=2"}));
  CHECK(alone.scale.value_or(Scale{}).high >= max_magnitude(tile_pixels(alone, 0)));
}

TEST_CASE("the figure of an update shows the change that the next step makes") {
  for (const RuleKind* kind : rule_kinds) {
    CAPTURE(kind->key);
    const lab::Scene scene = scene_of({text::format("side=6&units=3&activity=0.5&rule={}", kind->key)}, "unit=2");
    const Figure figure = make_figure("update", scene);
    const auto next = scene.runs[0].model->clone();
    next->advance(1);
    const std::vector<float> before = scene.runs[0].model->arrays()[0].values;
    const std::vector<float> after = next->arrays()[0].values;
    for (int pixel = 0; pixel < 36; ++pixel)
      REQUIRE(tile_pixels(figure, 2)[pixel] == after[36 + pixel] - before[36 + pixel]);
  }
}

TEST_CASE("the figure of an update shows the two terms of the rule's equation") {
  constexpr double rate = 0.05;
  constexpr int unit = 1;
  for (const RuleKind* kind : {&paper_rule, &oja_rule}) {
    CAPTURE(kind->key);
    const lab::Scene scene =
        scene_of({text::format("side=6&units=3&spread=0.3&lateral=off&rule={}", kind->key)}, "unit=2", 0);
    const Figure figure = make_figure("update", scene);

    // Without lateral weights, both rules have the code c = Wᵀx and the error e = x − Wc.
    const Matrix& masks = static_cast<const Model&>(*scene.runs[0].model).learner().net.masks;
    const reference::Network net{.w = rows_of(masks)};
    const auto x = std::ranges::to<reference::Vector>(scene.runs[0].model->next_sample());
    const reference::Vector c = reference::times(net.w, x);
    const reference::Vector e = net.residual(x, c, c.size());

    // The paper's terms are μ₁ e·c and μ₁ x·λ with λ = wᵀe. Oja's are −μ₁ Wy·y and μ₁ x·y with y = c.
    const bool is_oja = kind == &oja_rule;
    const double feedback = is_oja ? c[unit] : reference::dot(net.w[unit], e);
    REQUIRE(std::min(std::abs(feedback), std::abs(c[unit])) > 0.01);
    for (int pixel = 0; pixel < 36; ++pixel) {
      const double other_term = rate * (is_oja ? e[pixel] - x[pixel] : e[pixel]) * c[unit];
      REQUIRE(std::abs(tile_pixels(figure, 0)[pixel] - other_term) < 1e-6);
      REQUIRE(std::abs(tile_pixels(figure, 1)[pixel] - rate * x[pixel] * feedback) < 1e-6);
    }
  }
}

TEST_CASE("the probe is where it was dragged") {
  const auto probe = [](const std::string& view) {
    return tile_pixels(make_figure("probe", scene_of({"side=8&mean=kept"}, view, 0)), 0);
  };
  CHECK(probe("probe-at=5_2")[2 * 8 + 5] == 1);
  CHECK(probe("probe=line&probe-at=4_4&probe-angle=45")[2 * 8 + 6] == doctest::Approx(1));
  const std::vector<float> drawn = probe("probe=drawing&drawing=1_1_6_1");
  CHECK(drawn[8 + 3] == 1);
  CHECK(drawn[6 * 8 + 3] < 1e-6);
  for (const char* bad : {"probe-at=3", "probe-at=a_b", "drawing=1_2_3", "probe-at=1e30_0"})
    CHECK_THROWS_AS(settings_of(bad), BadInput);
}

TEST_CASE("the PCA floor jumps where the input changes") {
  lab::Scene scene = scene_of({"side=8&units=3"}, "time-axis=linear");
  const std::shared_ptr<lab::Model> model = scene.runs[0].model->clone();
  model->change(settings_of("side=8&units=3&width=2"));
  scene.runs[0].model = model;
  const Figure figure = make_figure("error", scene);
  const std::vector<Point>& floor = std::get<Line>(std::get<Plot>(figure.panels[0]).marks.back()).points;
  REQUIRE(floor.size() == 4);
  CHECK(floor[1].x == 300);
  CHECK(floor[2].y != floor[1].y);
}
