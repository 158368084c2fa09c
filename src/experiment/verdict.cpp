#include "experiment/verdict.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

using Statistic = lab::ClaimTest::Statistic;

double statistic_of(const lab::Lab& lab, const lab::ClaimTest& test, const std::vector<Outcome>& outcomes) {
  const double value = ranked(lab, outcomes, test.metric);
  if (test.statistic == Statistic::value) return value;
  const double control = ranked(lab, outcomes, test.control);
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

Verdict verdict_on(const std::vector<Finding>& findings) {
  const auto count = [&](Verdict verdict) { return std::ranges::count(findings, verdict, &Finding::verdict); };
  if (count(Verdict::pending) > 0) return Verdict::pending;
  if (count(Verdict::holds) == std::ssize(findings)) return Verdict::holds;
  if (count(Verdict::holds) > 0) return Verdict::partly;
  return count(Verdict::fails) > 0 ? Verdict::fails : Verdict::unclear;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"pending", "holds", "partly", "fails", "unclear"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view answer_of(Verdict verdict) {
  constexpr std::array answers{"…", "Yes", "In part", "No", "Unclear"};
  return answers[static_cast<std::size_t>(verdict)];
}

Inquiry::Inquiry(std::span<const lab::Claim> claims, lab::Labs labs, std::uint32_t first_seed, int seeds)
    : seeds_(seeds) {
  for (const lab::Claim& claim : claims) {
    Trial& trial = trials_.emplace_back(Trial{.claim = &claim});
    for (const lab::ClaimTest& test : claim.tests) {
      Experiment experiment = read_link(test.link, labs, text::format("seed={}", first_seed)).experiment;
      if (std::ranges::count(evidence_, test.link, &Evidence::link) == 0) {
        evidence_.push_back({test.link, Sweep(experiment, {}, seeds)});
      }
      experiment.view.set(view::seeds, static_cast<double>(seeds));
      experiment.view.set(view::metric, std::string(read_column(test.metric).metric));
      trial.findings.push_back({.test = &test, .rule = rule_of(test), .evidence = '#' + write_link(experiment)});
    }
  }
}

Batch Inquiry::batch() const {
  std::vector<Sweep> sweeps;
  for (const Evidence& evidence : evidence_) sweeps.push_back(evidence.sweep);
  return {static_cast<int>(sweeps.size()) * seeds_,
          [sweeps, seeds = seeds_](int job) { return Job{write_link(sweeps[job / seeds].experiment(job % seeds))}; }};
}

void Inquiry::take(Batch::Result result) {
  Evidence& evidence = evidence_[result.index / seeds_];
  evidence.seeds.push_back(std::move(result.report.outcomes));
  if (std::ssize(evidence.seeds) < seeds_) return;
  judge(evidence);
  evidence.seeds = {};
}

void Inquiry::judge(const Evidence& evidence) {
  for (Trial& trial : trials_) {
    for (Finding& finding : trial.findings) {
      if (finding.test->link != evidence.link) continue;
      std::vector<double> values;
      for (const auto& outcomes : evidence.seeds) {
        values.push_back(statistic_of(*evidence.sweep.base().lab, *finding.test, outcomes));
      }
      const Summary summary = finding.summary = summarise(std::move(values));
      finding.verdict = verdict_on(*finding.test, summary);
      finding.result = describe_median(summary);
    }
    trial.verdict = verdict_on(trial.findings);
  }
}

}  // namespace lateral::experiment
