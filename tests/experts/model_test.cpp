#include "base/error.hpp"
#include "experts/support.hpp"
#include "figure/svg.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;
using doctest::Contains;

namespace {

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

int codes_between(const Model& model, float low, float high) {
  return static_cast<int>(
      std::ranges::count_if(model.lcl()->bank().codes.row(0), [&](float at) { return at >= low && at <= high; }));
}

}  // namespace

TEST_CASE("the bits do not depend on how the updates are split, or on copying") {
  for (const std::string fields : variants) {
    CAPTURE(fields);
    numerics::Random random(3, numerics::Stream::setup);
    std::unique_ptr<lab::Model> model = trained(fields, 0).clone();
    while (model->step() < 1100 && !model->diverged()) {
      model->advance(std::min<Step>(1 + random.below(90), 1100 - model->step()));
      model = model->clone();
    }
    const Model straight = trained(fields, 1100);
    CHECK(model->step() == straight.step());
    CHECK(hash_of(*model) == hash_of(straight));
  }
}

TEST_CASE("every figure can be made of unlike runs, at the start and later, and holds no NaN") {
  for (std::size_t lead = 0; lead < variants.size(); ++lead) {
    for (const Step step : {0, 600}) {
      lab::Scene scene{.view = {{parameter::expert, 1024.0}}};
      for (const std::size_t other : {lead, (lead + 4) % variants.size(), (lead + 9) % variants.size()}) {
        const auto model = std::make_shared<const Model>(trained(variants[other], step));
        scene.runs.push_back({static_cast<int>(scene.runs.size()), variants[other], model->settings(), model});
      }
      for (const lab::FigureKind& kind : definition().figures) {
        if (kind.applies != nullptr && !kind.applies(scene.runs[0].settings)) continue;
        CAPTURE(scene.runs[0].label);
        CAPTURE(kind.key);
        const std::string svg =
            figure::to_svg(kind.make(scene).finish(), {.width = 400, .height = 300, .heat_maps = true});
        CHECK(svg.find("\"nan") == std::string::npos);
        CHECK(svg.find(" nan") == std::string::npos);
      }
    }
  }
}

TEST_CASE("a run that blows up stops with finite weights") {
  const Model model = trained("zeta=0&rate=10", 1000);
  REQUIRE(model.diverged());
  CHECK(std::ranges::all_of(model.arrays()[0].values, [](float weight) { return std::isfinite(weight); }));
}

TEST_CASE("a marked region grows more codes, and the rest does not") {
  const Model plain = trained("problem=codebook&lambda=0.002", 10'000);
  const Model refined = trained("problem=codebook&lambda=0.002&refine=0_0_1_0", 10'000);
  CHECK(codes_between(refined, 0, 1) > 2.5 * codes_between(plain, 0, 1));
  CHECK(codes_between(refined, -2, -0.2F) < 1.3 * codes_between(plain, -2, -0.2F));
}

TEST_CASE("following the function puts a larger share of the codes at its jump") {
  const auto share_at_jump = [](const std::string& complexity) {
    const Model model =
        trained("problem=codebook&lambda=0.002&zeta=2&rate=0.4&target=jump&complexity=" + complexity, 20'000);
    return static_cast<double>(codes_between(model, -0.2F, 0.3F)) / model.lcl()->bank().size();
  };
  CHECK(share_at_jump("on") > 1.5 * share_at_jump("off"));
}

TEST_CASE("the paper's target typed as a formula trains alike") {
  CHECK(largest_gap(trained("formula=θ*exp(-(Theta^2+x²))", 500).arrays()[0].values,
                    trained("", 500).arrays()[0].values) < 1e-4);
}

TEST_CASE("what cannot go together is refused by name") {
  CHECK_THROWS_WITH_AS(settings_of("connections=online&reading=examples"), Contains("needs reading=gradients"),
                       BadInput);
  CHECK_THROWS_WITH_AS(settings_of("formula=theta2"), Contains("needs problem=plane"), BadInput);
  CHECK_THROWS_WITH_AS(settings_of("formula=1/x"), Contains("not finite at x = 0"), BadInput);
  CHECK_THROWS_WITH_AS(settings_of("problem=table"), Contains("needs a table"), BadInput);
}
