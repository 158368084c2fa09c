#include "experiment/report.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::experiment {

Task<std::vector<lab::Metrics>> measure(lab::Scene scene) {
  std::vector<lab::Metrics> metrics_by_run;
  for (const lab::Scene::Run& run : scene.runs) {
    lab::Metrics metrics = co_await run.model->measure(run.index == 0 ? nullptr : scene.runs.front().model.get());
    for (auto& [key, value] : metrics) {
      if (value && !std::isfinite(*value)) value.reset();
    }
    metrics_by_run.push_back(std::move(metrics));
    co_yield pause_point;
  }
  co_return metrics_by_run;
}

std::optional<bool> verify(const Snapshot& snapshot, const Link& opened) {
  const std::optional<Step> step = opened.experiment.step;
  const bool is_at_links_step = step ? snapshot.experiment.step == step : snapshot.at_end;
  if (!opened.expected_state || !is_at_links_step || !snapshot.experiment.same_runs(opened.experiment))
    return std::nullopt;
  return snapshot.state_hash() == opened.expected_state;
}

Task<Report> report_on(Snapshot snapshot, Link opened) {
  const Experiment& experiment = snapshot.experiment;
  const std::uint32_t state = snapshot.state_hash();
  Report report{.link = '#' + write_link(experiment, state),
                .check = make_check(experiment, state).text(),
                .verified = verify(snapshot, opened)};
  if (experiment.same_runs(opened.experiment)) report.warnings = std::move(opened.warnings);
  if (report.verified == false) report.warnings.emplace_back(verification_failure);

  std::vector<lab::Metrics> metrics = co_await measure(snapshot.scene);
  for (const lab::Scene::Run& run : snapshot.scene.runs) {
    const std::size_t position = report.run_results.size();
    report.run_results.push_back({run.index, run.model->step(), run.model->diverged(), std::move(metrics[position]),
                                  snapshot.seconds[position]});
    if (run.model->diverged()) report.warnings.push_back(describe_divergence(*experiment.lab, snapshot.scene, run));
  }
  co_return report;
}

Task<Report> run_link(Link link) {
  Runs runs(link.experiment);
  Snapshot snapshot = co_await runs.train_to_step();
  co_return co_await report_on(std::move(snapshot), std::move(link));
}

std::string describe_divergence(const lab::Lab& lab, const lab::Scene& scene, const lab::Scene::Run& run) {
  const std::string name = scene.runs.size() == 1 ? "The run" : text::format("Run {}", run_name(run.index));
  return text::format("{} diverged, and stopped at its last good step, {}. {}", name,
                      text::readable(static_cast<double>(run.model->step())), lab.remedy);
}

}  // namespace lateral::experiment
