#include <filesystem>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/csv.hpp"
#include "experiment/samples.hpp"
#include "experiment/statistics.hpp"
#include "io/file.hpp"
#include "io/npy.hpp"

namespace lateral::cli {

using experiment::Report;
using experiment::Run;

namespace {

void make_folder(const std::string& path) {
  std::error_code problem;
  std::filesystem::create_directories(path, problem);
  if (problem) throw FileError(text::format("Cannot make the folder {}: {}.", path, problem.message()));
}

void write_results(const lab::Lab& lab, const Run& run, const Options& options) {
  for (const lab::Array& array : run.model()->arrays()) {
    io::write_file(text::format("{}/{}.npy", options.out, array.name), io::to_npy(array.shape, array.values));
  }
  io::write_file(options.out + "/history.csv", experiment::history_csv(run.model()->history()));
  if (!options.samples) return;
  io::AtomicFile file(options.out + "/samples.npy");
  experiment::write_samples(lab, run.plan(), run.model()->step(), [&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

std::string describe(const lab::Lab& lab, const lab::Scene& scene, const Report& report) {
  std::string lines;
  for (std::size_t run = 0; run < scene.runs.size(); ++run) {
    const experiment::RunResult& outcome = report.outcomes[run];
    const std::string& label = scene.runs[run].label;
    lines +=
        text::format("Run {}\n  {} at step {}, trained in {} ms\n", label.empty() ? "a" : label, outcome.status(),
                     text::readable(static_cast<double>(outcome.step)), text::readable(outcome.train_seconds * 1000));
    for (const lab::Metric& metric : lab.metrics) {
      const auto found = outcome.metrics.find(metric.key);
      if (found == outcome.metrics.end() || (!found->second && !metric.headline)) continue;
      lines += text::format("  {:<20}{}\n", metric.key, experiment::describe_metric(metric, found->second));
    }
  }
  std::string_view verdict;
  if (report.verified) verdict = *report.verified ? ", verified" : ", NOT VERIFIED";
  return lines + text::format("Check {}{}\n{}\n", report.check, verdict, report.link);
}

}  // namespace

ExitCode run(const Options& options) {
  const experiment::Link link = open_link(options);
  const lab::Lab& lab = *link.experiment.lab;
  if (!options.out.empty()) make_folder(options.out);

  experiment::Runs runs(link.experiment);
  const Report report = experiment::report_on(runs.train_to_step().finish(), link).finish();
  if (!options.out.empty()) write_results(lab, runs.run_a(), options);

  print(options.json ? experiment::to_json(report) + '\n' : describe(lab, runs.scene(), report));
  if (!options.json) warn(report.warnings);
  return report.verified == false ? not_verified : done;
}

}  // namespace lateral::cli
