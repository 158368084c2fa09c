#include "support/links.hpp"

using namespace lateral;
using namespace lateral::experiment;
using namespace lateral::testing;

namespace {

double value(std::string_view link, int run, Step step, std::string_view key) {
  const Experiment experiment = read(link).experiment;
  return make_plans(experiment).at(run).at(step).number(*find_parameter(*experiment.lab, key));
}

}  // namespace

TEST_CASE("a change takes effect after its number of updates") {
  const std::string link = "preset=masks-fig2&at100.rate=0.01";
  CHECK(value(link, 0, 99, "rate") == 0.05);
  CHECK(value(link, 0, 100, "rate") == 0.01);
  CHECK(state_of(link + "&step=100") == state_of("preset=masks-fig2&step=100"));
  CHECK(state_of(link + "&step=101") != state_of("preset=masks-fig2&step=101"));
}

TEST_CASE("a compared run takes a's settings and changes, except where it has its own") {
  const std::string link = "preset=experts-compare&hidden=3&at50.rate=0.2&at60.zeta=1&b.at70.rate=0.3&at80.rate=0.01";
  CHECK(value(link, 1, 0, "hidden") == 3);
  CHECK(value(link, 1, 50, "rate") == 0.2);
  CHECK(value(link, 1, 80, "rate") == 0.3);
  CHECK(std::isinf(value(link, 1, 60, "zeta")));
}

TEST_CASE("a matched rate is a's rate times a's row sum, and follows a's changes") {
  const auto rate_of_c = [](const std::string& fields, const std::string& explicit_fields) {
    const std::string link = "preset=experts-compare&epochs=5&" + fields;
    const Report by_matching = run(link);
    const Report by_hand = run(link + "&" + explicit_fields);
    CHECK(*by_matching.run_results[2].metrics.at("rmse") ==
          doctest::Approx(*by_hand.run_results[2].metrics.at("rmse")).epsilon(1e-5));
  };
  // (1 + ρ)/(1 − ρ), with ρ = 41^(−ζ/10).
  rate_of_c("", "c.rate=0.230679");
  rate_of_c("at82.zeta=5", "c.rate=0.230679&c.at82.rate=0.137016");
}

TEST_CASE("compared runs show the same epoch, or their own end") {
  const Report report = run("preset=masks-fig2&steps=500&b.steps=200&c.steps=900&step=300");
  CHECK(report.run_results[0].step == 300);
  CHECK(report.run_results[1].step == 200);
  CHECK(report.run_results[2].step == 300);

  const Plan lead{.run_length = {.steps = 4100, .steps_per_epoch = 41}};
  const Plan slower{.run_length = {.steps = 41'000, .steps_per_epoch = 410}};
  CHECK(slower.step_at_same_epoch(lead, 82) == 820);
}
