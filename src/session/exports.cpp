#include "session/exports.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "experiment/csv.hpp"
#include "experiment/samples.hpp"
#include "io/npy.hpp"
#include "session/sharing.hpp"

namespace lateral::session {

namespace {

/// The run is trained again while the screen waits, and the file is held in memory, so both time and size are limited.
std::string samples_of(const experiment::Experiment& experiment, const lab::Model& model) {
  constexpr std::size_t max_bytes = 100 << 20;
  const double deadline = now() + 5;
  const bool fits = 4.0 * static_cast<double>(model.step()) * model.next_sample().size() < max_bytes;
  std::string bytes;
  const experiment::Plan plan = experiment::make_plans(experiment).front();
  experiment::write_samples(*experiment.lab, plan, model.step(), [&](std::string_view piece) {
    if (!fits || now() > deadline) {
      throw BadInput("This run is too long for that here. Use the command line: lateral run LINK --out DIR --samples");
    }
    bytes += piece;
  });
  return bytes;
}

void add_run(std::vector<Export>& exports, const experiment::Experiment& experiment, const lab::Scene::Run& run) {
  const auto add = [&](const std::string& name, std::function<std::string()> bytes) {
    if (run.label.empty()) {
      exports.push_back({"This run", name, name, std::move(bytes)});
    } else {
      const std::string key = text::format("{}-{}", run_name(run.index), name);
      exports.push_back({"Run " + run.label, name, key, std::move(bytes)});
    }
  };
  for (lab::Array& array : run.model->arrays()) {
    const std::string name = array.name + ".npy";
    add(name, [kept = std::move(array)] { return io::to_npy(kept.shape, kept.values); });
  }
  add("history.csv", [model = run.model] { return experiment::history_csv(model->history()); });
  if (run.index == 0) add("samples.npy", [&experiment, model = run.model] { return samples_of(experiment, *model); });
}

std::string sweep_csv(const SweepResults& results) {
  std::string table = experiment::sweep_header(results.sweep);
  for (int job = 0; job < results.sweep.size(); ++job) {
    table += experiment::sweep_row(results.sweep, job, *results.reports[job]);
  }
  return table;
}

}  // namespace

std::vector<Export> exports_of(const Session& session) {
  std::vector<Export> exports;
  for (const lab::Scene::Run& run : session.player().scene().runs) add_run(exports, session.experiment(), run);
  const SweepResults* results = session.scheduler().batches().sweep_results();
  if (results != nullptr && !std::ranges::contains(results->reports, nullptr)) {
    const std::string name = results->sweep.variations().empty() ? "seeds.csv" : "sweep.csv";
    exports.push_back({"Many runs", name, name, [results] { return sweep_csv(*results); }});
  }
  return exports;
}

std::string export_name(const Session& session, std::string_view ending) {
  return text::format("{}-step-{}-{}", file_stem(session.state()), session.player().step(), ending);
}

}  // namespace lateral::session
