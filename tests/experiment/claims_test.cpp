#include "experiment/claims.hpp"

#include <limits>
#include <ranges>

#include "support/links.hpp"

using namespace lateral;
using namespace lateral::experiment;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

lab::ClaimTest sharing_helps(std::string_view link) {
  return {.link = link,
          .metric = "rmse",
          .statistic = lab::ClaimTest::Statistic::ratio,
          .control = "b.rmse",
          .side = lab::ClaimTest::Side::below,
          .threshold = 0.95};
}

Verdict verdict_on(std::vector<lab::ClaimTest> tests, int seeds = default_claim_seeds) {
  const std::array claims{lab::Claim{.tests = std::move(tests)}};
  ClaimTester tester(claims, all_labs(), 1, seeds);
  InlineWorkers workers(all_labs());
  for (Batch batch = tester.batch(); !batch.finished();) {
    CHECK(tester.claim_results().front().verdict == Verdict::pending);
    for (Batch::Result& result : value_or_throw(batch.poll(workers, 1))) tester.add(std::move(result));
  }
  return tester.claim_results().front().verdict;
}

}  // namespace

TEST_CASE("the median's interval has the ranks of the sign test") {
  std::vector<double> values(std::from_range, std::views::iota(1, 101));
  const Summary hundred = summarise(values);
  CHECK(hundred.median == 50.5);
  CHECK(hundred.lower_quartile == 25.75);
  CHECK(hundred.low == 40);
  CHECK(hundred.high == 61);
  values.resize(20);
  CHECK(summarise(values).low == 6);
  CHECK(summarise(values).high == 15);
  values.resize(5);
  CHECK(summarise(values).high == infinity);
}

TEST_CASE("a run that failed ranks worst and is never dropped") {
  const lab::Metric error{.key = "error"};
  const lab::Metric score{.key = "error", .better = lab::Metric::Better::higher};
  const RunResult diverged{.diverged = true, .metrics = {{"error", 0.1}}};
  CHECK(value_for_ranking(diverged, error) == infinity);
  CHECK(value_for_ranking(diverged, score) == -infinity);
  CHECK(value_for_ranking({.metrics = {{"error", std::nullopt}}}, error) == infinity);
  CHECK(summarise({1, infinity, infinity}).median == infinity);
  CHECK(paired_difference(infinity, infinity) == 0);
  CHECK(paired_ratio(infinity, infinity) == 1);
}

TEST_CASE("a verdict turns when its effect is taken away") {
  const lab::ClaimTest with_sharing = sharing_helps("preset=experts-fig4&epochs=30&b.zeta=inf");
  const lab::ClaimTest without = sharing_helps("preset=experts-fig4&epochs=30&b.zeta=inf&zeta=inf");
  CHECK(verdict_on({with_sharing}) == Verdict::holds);
  CHECK(verdict_on({without}) == Verdict::fails);
  CHECK(verdict_on({with_sharing, without}) == Verdict::partly);
  CHECK(verdict_on({with_sharing}, 5) == Verdict::unclear);
}
