#include "support/links.hpp"

using namespace lateral;
using namespace lateral::experiment;
using namespace lateral::testing;

namespace {

void go_to(Run& run, Step step) {
  while (!run.is_at(step)) run.advance_towards(step);
}

}  // namespace

TEST_CASE("checkpoints stay within their budget, and seeks still give the same state") {
  const Experiment experiment = read("preset=masks-fig2&steps=50000").experiment;
  constexpr std::size_t budget = 400'000;
  Run run(*experiment.lab, make_plans(experiment).front(), budget);
  for (Step step = 1000; step <= 50'000; step += 1000) {
    go_to(run, step);
    REQUIRE(run.checkpoint_bytes() <= budget);
  }
  CHECK(run.checkpoint_bytes() > budget / 4);

  Run straight(*experiment.lab, run.plan(), 0);
  go_to(run, 33'333);
  go_to(straight, 33'333);
  Hash sought;
  Hash played;
  run.model()->hash(sought);
  straight.model()->hash(played);
  CHECK(sought.value() == played.value());
}

TEST_CASE("a run that diverges reports its last good step, and has not diverged at that step") {
  const Report report = run("preset=masks-fig4&rate=1&steps=3000");
  const RunResult& outcome = report.run_results.front();
  REQUIRE(outcome.diverged);
  CHECK(outcome.step < 3000);
  CHECK(report.warnings.at(0) == doctest::Contains("diverged"));
  CHECK(run(report.link).verified == true);

  Runs runs(read(report.link).experiment, checkpoint_budget);
  const std::uint32_t at_divergence = runs.train_to_step().finish().state_hash();
  while (!runs.advance_towards(outcome.step)) {
  }
  CHECK_FALSE(runs.run_a().model()->diverged());
  CHECK(runs.snapshot(outcome.step).state_hash() == at_divergence);
}
