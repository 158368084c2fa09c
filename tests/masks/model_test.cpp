#include <cmath>

#include "masks/parameters.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;

namespace {

bool is_finite(const Model& model) {
  const auto finite = [](float value) { return std::isfinite(value); };
  return std::ranges::all_of(model.history().errors, finite) &&
         std::ranges::all_of(model.arrays(),
                             [&](const lab::Array& array) { return std::ranges::all_of(array.values, finite); });
}

/// Returns the two ends of a range, or every option of a choice except the user's picture, as a link spells them.
std::vector<std::string> extreme_values(const Parameter& parameter) {
  const auto ends_as_text = [](const auto& range) {
    return std::vector{text::exact(range.low), text::exact(range.high)};
  };
  if (const auto* real = std::get_if<RealRange>(&parameter.domain)) return ends_as_text(*real);
  if (const auto* integers = std::get_if<IntegerRange>(&parameter.domain))
    return {std::to_string(integers->low), std::to_string(integers->high)};
  std::vector<std::string> options;
  if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
    for (const auto& option : choice->options) {
      if (option.key != picture_input.key) options.emplace_back(option.key);
    }
  }
  return options;
}

}  // namespace

// The hashes are the same natively, at every vector width, and in WebAssembly. Released links depend on them.
TEST_CASE("each rule gives its recorded hash") {
  const std::vector<std::pair<std::string, std::uint32_t>> runs{
      {"side=16&units=16", 0xC879DE0C},
      {"rule=exact&scheme=2&activation=logistic&input=lines&noise=0.05", 0xF8443850},
      {"rule=printed&scheme=2&input=edges", 0x77634366},
      {"activation=relu&lateral=fixed&dt=0.1&input=photos", 0x391D775A},
      {"rule=oja&input=bars&rate=0.002", 0xAA166139},
      {"rule=sanger", 0xDB3E8C96},
      {"rule=foldiak&input=bars&mean=kept", 0x75613499},
      {"rule=competitive", 0x1AEA1BDF},
  };
  for (const auto& [pairs, expected] : runs) {
    INFO(pairs);
    const std::string all_pairs = "side=11&units=21&steps=1503&" + pairs;
    const Model model = trained(all_pairs);
    REQUIRE_FALSE(model.diverged());
    CHECK(hash_of(model) == expected);
    CHECK(model.history().steps.back() == 1503);
  }
}

TEST_CASE("the history is the mean error of each block") {
  Model model(settings_of("side=6&units=2&steps=2500"));
  double sum = 0;
  for (int step = 0; step < 3; ++step) {
    const Pass pass = model.next_pass();
    sum += numerics::dot(pass.error, pass.error);
    model.advance(1);
  }
  model.advance(2497);
  CHECK(model.history().errors.front() == doctest::Approx(sum / 3));
  CHECK(model.history().steps.front() == 3);
  CHECK(model.history().steps.size() == 834);
  CHECK(model.trajectory().size() == 33);
}

TEST_CASE("the rates fall over the second half of a run, even after a mid-run change") {
  Model model(settings_of("side=5&units=1&steps=100"));
  model.advance(50);
  CHECK(model.next_update().rate == 0.05F);
  model.advance(25);
  model.change(settings_of("side=5&units=1&steps=100&rate=0.2"));
  CHECK(model.next_update().rate == doctest::Approx(0.2 * 0.525));
  CHECK(model.remarks().front() == "Rate in effect 0.105");
  model.change(settings_of("side=5&units=1&steps=100&anneal=off"));
  CHECK(model.next_update().lateral_rate == 0.05F);
}

TEST_CASE("lateral weights can be fixed, switched off and learned again mid-run") {
  const std::string base = "side=6&units=2&steps=300&self-inhibition=0.25&lateral=";
  Model model(settings_of(base + "learned"));
  const auto after = [&](const char* mode) {
    model.change(settings_of(base + mode));
    model.advance(100);
    return model.arrays()[1].values;
  };
  CHECK(after("fixed") == std::vector{-0.25F, -0.5F, -0.5F, -0.25F});
  CHECK(after("off") == std::vector{0.0F, 0.0F, 0.0F, 0.0F});
  const std::vector<float> learned = after("learned");
  CHECK(learned[0] == -0.25F);
  CHECK(learned[1] != 0);
  CHECK(learned[1] == model.learner().net.lateral[1, 0]);
}

TEST_CASE("different rules get the same initial masks and the same samples") {
  const Model paper(settings_of("seed=5"));
  for (const char* rule : {"oja", "sanger", "competitive"}) {
    const Model other(settings_of(text::format("seed=5&rule={}", rule)));
    CHECK(other.arrays()[0].values == paper.arrays()[0].values);
    CHECK(other.next_sample() == paper.next_sample());
  }
  CHECK(Model(settings_of("seed=6")).next_sample() != paper.next_sample());
}

TEST_CASE("the update that would diverge is not made") {
  const Model diverged = trained("rate=2");
  REQUIRE(diverged.diverged());
  Model stopped(settings_of("rate=2"));
  stopped.advance(diverged.step());
  CHECK_FALSE(stopped.diverged());
  CHECK(hash_of(stopped) == hash_of(diverged));
}

TEST_CASE("both ends of every range give a finite run, and a setting that does not apply has no effect") {
  for (const char* variant :
       {"rule=paper", "rule=exact&activation=relu&scheme=2&lateral=fixed", "lateral=off", "rule=sanger&input=lines",
        "rule=foldiak&input=bars", "rule=foldiak&lateral=off", "rule=competitive&input=photos"}) {
    const std::string base = text::format("side=6&units=3&steps=150&{}", variant);
    for (const Parameter* parameter : definition().parameters) {
      for (const std::string& value : extreme_values(*parameter)) {
        const std::string pairs = text::format("{}&{}={}", base, parameter->key, value);
        CAPTURE(pairs);
        Model model(settings_of(pairs));
        model.advance(150);
        CHECK(is_finite(model));
        if (!settings_of(base).applies(*parameter)) CHECK(hash_of(model) == hash_of(trained(base)));
      }
    }
  }
}
