#include "experiment/report.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::experiment {

namespace {

Task<Report> measure(Report report, lab::Scene scene) {
  for (std::size_t run = 0; run < scene.runs.size(); ++run) {
    const lab::Model* const lead = run == 0 ? nullptr : scene.runs.front().model.get();
    lab::Metrics metrics = co_await scene.runs[run].model->measure(lead);
    for (auto& [key, value] : metrics) {
      if (value && !std::isfinite(*value)) value.reset();
    }
    report.outcomes[run].metrics = std::move(metrics);
    co_yield breathe;
  }
  co_return report;
}

}  // namespace

Task<Report> report_on(const Runs& runs, Step step, const Link& opened) {
  Experiment experiment = runs.experiment();
  experiment.step = step;
  const std::uint32_t state = runs.state_hash();
  Report report{.link = '#' + write_link(experiment, state), .check = make_check(experiment, state).text()};

  if (experiment.same_runs(opened.experiment)) {
    report.warnings = opened.warnings;
    if (opened.expected_state && step == opened.experiment.step.value_or(runs.lead().plan().extent.steps)) {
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
    if (run.model->diverged()) report.warnings.push_back(describe_divergence(*experiment.lab, scene, run));
  }
  return measure(std::move(report), std::move(scene));
}

Task<Report> run_link(Link link) {
  Runs runs(link.experiment);
  const Step step = co_await runs.reach();
  co_return co_await report_on(runs, step, link);
}

std::string describe_divergence(const lab::Lab& lab, const lab::Scene& scene, const lab::Scene::Run& run) {
  const std::string name = scene.runs.size() == 1 ? "The run" : text::format("Run {}", run_name(run.index));
  return text::format("{} diverged, and stopped at its last good step, {}. {}", name,
                      text::readable(static_cast<double>(run.model->step())), lab.remedy);
}

}  // namespace lateral::experiment
