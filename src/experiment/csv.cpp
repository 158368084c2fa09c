#include "experiment/csv.hpp"

#include "base/text.hpp"
#include "experiment/omitted_data.hpp"

namespace lateral::experiment {

namespace {

/// Writes one cell. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_cell(const Value& value) {
  std::string words = write_value(value);
  if (std::holds_alternative<double>(value)) return words;
  if (words.find_first_of("=+-@\t\r") == 0) words.insert(0, "'");
  if (words.find_first_of(",\"\r\n") == std::string::npos) return words;
  return '"' + text::replace_all(words, "\"", "\"\"") + '"';
}

}  // namespace

std::string sweep_header(const Sweep& sweep) {
  std::string line;
  for (const Variation& variation : sweep.variations()) line += variation.address.key() + ',';
  line += "seed,";
  const Experiment first = sweep.experiment(0);
  for (int run = 0; run < max_runs; ++run) {
    if (first.runs[run] == RunMode::absent) continue;
    const std::string prefix = run == 0 ? "" : text::format("{}.", run_name(run));
    for (const lab::Metric& metric : first.lab->metrics) line += text::format("{}{},", prefix, metric.key);
    line += prefix + "status,";
  }
  return line + "link\n";
}

std::string sweep_row(const Sweep& sweep, int job, const Report& report) {
  const Experiment experiment = sweep.experiment(job);
  std::string line;
  for (const Variation& variation : sweep.variations()) line += csv_cell(*experiment.find(variation.address)) + ',';
  line += csv_cell(*experiment.find({.parameter = &seed_parameter})) + ',';
  for (const RunResult& outcome : report.run_results) {
    for (const lab::Metric& metric : experiment.lab->metrics) {
      const auto found = outcome.metrics.find(metric.key);
      if (found != outcome.metrics.end() && found->second) line += text::format("{:.7g}", *found->second);
      line += ',';
    }
    line += text::format("{},", outcome.status());
  }
  return line + omit_data(report.link, *experiment.lab) + '\n';
}

std::string history_csv(const lab::History& history) {
  std::string table = "step,error\n";
  for (std::size_t i = 0; i < history.steps.size(); ++i)
    table += text::format("{},{}\n", history.steps[i], history.errors[i]);
  return table;
}

}  // namespace lateral::experiment
