#include "experiment/report.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::experiment {

namespace {

Task<Report> with_metrics(Report report, lab::Scene scene) {
  std::vector<lab::Metrics> metrics = co_await measure(std::move(scene));
  for (std::size_t run = 0; run < metrics.size(); ++run) report.outcomes[run].metrics = std::move(metrics[run]);
  co_return report;
}

}  // namespace

Task<std::vector<lab::Metrics>> measure(lab::Scene scene) {
  std::vector<lab::Metrics> all;
  for (const lab::Scene::Run& run : scene.runs) {
    lab::Metrics metrics = co_await run.model->measure(run.index == 0 ? nullptr : scene.runs.front().model.get());
    for (auto& [key, value] : metrics) {
      if (value && !std::isfinite(*value)) value.reset();
    }
    all.push_back(std::move(metrics));
    co_yield breathe;
  }
  co_return all;
}

Task<Report> report_on(const Runs& runs, const Experiment& moment, const Link& opened) {
  const std::uint32_t state = runs.state_hash();
  Report report{.link = '#' + write_link(moment, state), .check = make_check(moment, state).text()};

  if (moment.same_runs(opened.experiment)) {
    report.warnings = opened.warnings;
    if (opened.expected_state && moment.step == opened.experiment.step.value_or(runs.lead().plan().extent.steps)) {
      report.verified = state == opened.expected_state;
    }
  }
  if (report.verified == false) report.warnings.emplace_back(verification_failure);

  lab::Scene scene = runs.scene();
  for (const lab::Scene::Run& run : scene.runs) {
    report.outcomes.push_back({.index = run.index,
                               .step = run.model->step(),
                               .diverged = run.model->diverged(),
                               .train_seconds = runs.all()[report.outcomes.size()].seconds()});
    if (run.model->diverged()) report.warnings.push_back(describe_divergence(*moment.lab, scene, run));
  }
  return with_metrics(std::move(report), std::move(scene));
}

Task<Report> run_link(Link link) {
  Runs runs(link.experiment);
  const Experiment moment = co_await runs.reach();
  co_return co_await report_on(runs, moment, link);
}

std::string describe_divergence(const lab::Lab& lab, const lab::Scene& scene, const lab::Scene::Run& run) {
  const std::string name = scene.runs.size() == 1 ? "The run" : text::format("Run {}", run_name(run.index));
  return text::format("{} diverged, and stopped at its last good step, {}. {}", name,
                      text::readable(static_cast<double>(run.model->step())), lab.remedy);
}

}  // namespace lateral::experiment
