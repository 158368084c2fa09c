#include "base/error.hpp"
#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;
using doctest::Contains;

namespace {

int codes_between(const ExpertsModel& model, float low, float high) {
  return static_cast<int>(
      std::ranges::count_if(model.lcl()->bank().codes.row(0), [&](float at) { return at >= low && at <= high; }));
}

}  // namespace

TEST_CASE("a refined box grows more codes, and the rest of the line does not") {
  const ExpertsModel unrefined = trained("problem=codebook&lambda=0.002", 10'000);
  const ExpertsModel refined = trained("problem=codebook&lambda=0.002&refine=0_0_1_0", 10'000);
  CHECK(codes_between(refined, 0, 1) > 2.5 * codes_between(unrefined, 0, 1));
  CHECK(codes_between(refined, -2, -0.2F) < 1.3 * codes_between(unrefined, -2, -0.2F));
}

TEST_CASE("following the function puts a larger share of the codes at its jump") {
  const auto share_at_jump = [](const std::string& complexity) {
    const ExpertsModel model =
        trained("problem=codebook&lambda=0.002&zeta=2&rate=0.4&target=jump&complexity=" + complexity, 20'000);
    return static_cast<double>(codes_between(model, -0.2F, 0.3F)) / model.lcl()->bank().size();
  };
  CHECK(share_at_jump("on") > 1.5 * share_at_jump("off"));
}

TEST_CASE("the paper's target typed as a formula trains alike") {
  CHECK(max_difference(trained("formula=θ*exp(-(Theta^2+x²))", 500).arrays()[0].values,
                       trained("", 500).arrays()[0].values) < 1e-4);
}

TEST_CASE("what cannot go together is refused by name") {
  CHECK_THROWS_WITH_AS(settings_of("connections=online&reading=examples"), Contains("needs reading=gradients"),
                       BadInput);
  CHECK_THROWS_WITH_AS(settings_of("formula=theta2"), Contains("needs problem=plane"), BadInput);
  CHECK_THROWS_WITH_AS(settings_of("formula=1/x"), Contains("not finite at x = 0"), BadInput);
  CHECK_THROWS_WITH_AS(settings_of("problem=table"), Contains("needs a table"), BadInput);
}
