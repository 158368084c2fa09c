#include "apps/cli/commands.hpp"
#include "apps/cli/deferred_signals.hpp"
#include "apps/cli/results_folder.hpp"
#include "experiment/attach.hpp"
#include "experiment/csv.hpp"
#include "experiment/samples.hpp"
#include "experiment/statistics.hpp"
#include "io/file.hpp"
#include "io/npy.hpp"

namespace lateral::cli {

using experiment::Report;
using experiment::Run;

namespace {

void write_results(const lab::Lab& lab, const Run& run, const Report& report, const Options& options) {
  const DeferredSignals signals;
  ResultsFolder folder(options.out);
  for (const lab::Array& array : run.model()->arrays()) {
    folder.add(array.name + ".npy").write(io::to_npy(array.shape, array.values));
  }
  folder.add(history_file_name).write(experiment::history_csv(run.model()->history()));
  if (options.samples) {
    io::AtomicFile& file = folder.add("samples.npy");
    experiment::write_samples(lab, run.plan(), run.model()->step(), [&](std::string_view bytes) {
      DeferredSignals::throw_if_any();
      file.write(bytes);
    });
  }
  folder.add(link_file_name).write(report.link + '\n');
  folder.commit();
}

void tell_what_holds_data(const Options& options) {
  tell("The link in this report holds your data. Whoever has the link has the data.");
  if (options.out.empty()) return;
  tell(text::format("In {}, {} holds your data{}.", options.out, link_file_name,
                    options.samples ? ", and samples.npy holds samples of what was trained on" : ""));
}

std::string describe(const lab::Lab& lab, const lab::Scene& scene, const Report& report) {
  std::string lines;
  for (std::size_t run = 0; run < scene.runs.size(); ++run) {
    const experiment::RunResult& outcome = report.run_results[run];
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
  if (!options.out.empty()) check_results_folder(options.out);

  experiment::Runs runs(link.experiment);
  const Report report = experiment::report_on(runs.train_to_step().finish(), link).finish();
  if (!options.out.empty()) write_results(lab, runs.run_a(), report, options);

  print(options.json ? experiment::to_json(report) + '\n' : describe(lab, runs.scene(), report));
  if (!options.json) warn(report.warnings);
  if (holds_data(link.experiment)) tell_what_holds_data(options);
  return report.verified == false ? not_verified : done;
}

}  // namespace lateral::cli
