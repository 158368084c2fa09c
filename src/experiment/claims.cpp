#include "experiment/claims.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

using Statistic = lab::ClaimTest::Statistic;

double statistic_of(const lab::Lab& lab, const lab::ClaimTest& test, const std::vector<RunResult>& run_results) {
  const double value = value_for_ranking(lab, run_results, test.metric);
  if (test.statistic == Statistic::value) return value;
  const double control = value_for_ranking(lab, run_results, test.control);
  return test.statistic == Statistic::ratio ? paired_ratio(value, control) : paired_difference(value, control);
}

std::string rule_of(const lab::ClaimTest& test) {
  std::string statistic(test.metric);
  if (test.statistic != Statistic::value) {
    statistic += text::format(" {} {}", test.statistic == Statistic::ratio ? "÷" : "−", test.control);
  }
  return text::format("{} is {} {}", statistic, test.side == lab::ClaimTest::Side::above ? "above" : "below",
                      text::format("{:.4g}", test.threshold));
}

/// A value at the threshold is not on the claimed side of it.
Verdict verdict_on(const lab::ClaimTest& test, const Summary& summary) {
  const auto as_claimed = [&](double value) {
    return test.side == lab::ClaimTest::Side::above ? value > test.threshold : value < test.threshold;
  };
  if (as_claimed(summary.low) != as_claimed(summary.high)) return Verdict::unclear;
  return as_claimed(summary.low) ? Verdict::holds : Verdict::fails;
}

Verdict verdict_on(const std::vector<TestResult>& tests) {
  const auto count = [&](Verdict verdict) { return std::ranges::count(tests, verdict, &TestResult::verdict); };
  if (count(Verdict::pending) > 0) return Verdict::pending;
  if (count(Verdict::holds) == std::ssize(tests)) return Verdict::holds;
  if (count(Verdict::holds) > 0) return Verdict::partly;
  return count(Verdict::fails) > 0 ? Verdict::fails : Verdict::unclear;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::pending: return "pending";
    case Verdict::holds: return "holds";
    case Verdict::partly: return "partly";
    case Verdict::fails: return "fails";
    case Verdict::unclear: return "unclear";
  }
  std::unreachable();
}

std::string_view answer_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::pending: return "…";
    case Verdict::holds: return "Yes";
    case Verdict::partly: return "In part";
    case Verdict::fails: return "No";
    case Verdict::unclear: return "Unclear";
  }
  std::unreachable();
}

ClaimTester::ClaimTester(std::span<const lab::Claim> claims, lab::Labs labs, std::uint32_t first_seed, int seeds)
    : seeds_(seeds) {
  for (const lab::Claim& claim : claims) {
    ClaimResult& claim_result = results_.emplace_back(ClaimResult{.claim = &claim});
    for (const lab::ClaimTest& test : claim.tests) {
      Experiment experiment = read_link(test.link, labs).experiment;
      experiment.set({.parameter = &seed_parameter}, static_cast<double>(first_seed));
      if (!std::ranges::contains(evidence_, test.link, &Evidence::link)) {
        evidence_.push_back({test.link, Sweep(experiment, {}, seeds)});
      }
      experiment.view.set(view::seeds, static_cast<double>(seeds));
      experiment.view.set(view::metric, std::string(read_column(test.metric).metric));
      claim_result.tests.push_back({.test = &test, .rule = rule_of(test), .evidence = '#' + write_link(experiment)});
    }
  }
}

Batch ClaimTester::batch() const {
  std::vector<Sweep> sweeps;
  for (const Evidence& evidence : evidence_) sweeps.push_back(evidence.sweep);
  return {static_cast<int>(sweeps.size()) * seeds_,
          [sweeps, seeds = seeds_](int job) { return Job{write_link(sweeps[job / seeds].experiment(job % seeds))}; }};
}

void ClaimTester::add(Batch::Result result) {
  Evidence& evidence = evidence_[result.index / seeds_];
  evidence.seeds.push_back(std::move(result.report.run_results));
  if (std::ssize(evidence.seeds) < seeds_) return;
  judge(evidence);
  evidence.seeds = {};
}

void ClaimTester::judge(const Evidence& evidence) {
  for (ClaimResult& claim_result : results_) {
    for (TestResult& test_result : claim_result.tests) {
      if (test_result.test->link != evidence.link) continue;
      std::vector<double> values;
      for (const auto& run_results : evidence.seeds) {
        values.push_back(statistic_of(*evidence.sweep.base().lab, *test_result.test, run_results));
      }
      const Summary summary = test_result.summary = summarise(std::move(values));
      test_result.verdict = verdict_on(*test_result.test, summary);
      test_result.result = describe_median(summary);
    }
    claim_result.verdict = verdict_on(claim_result.tests);
  }
}

}  // namespace lateral::experiment
