#define JSON_NO_IO

#include "experiment/reply.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace lateral::experiment {

namespace {

using Json = nlohmann::json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json describe_run(const Report& report, const RunResult& outcome) {
  Json metrics = Json::object();
  for (const auto& [key, value] : outcome.metrics) metrics[key] = or_null(value);
  Json run{{"link", report.link},         {"step", outcome.step},
           {"status", outcome.status()},  {"check", report.check},
           {"metrics", metrics},          {"verified", or_null(report.verified)},
           {"warnings", report.warnings}, {"train_seconds", outcome.train_seconds}};
  if (!outcome.history.steps.empty()) run["history"] = {outcome.history.steps, outcome.history.errors};
  return run;
}

RunResult read_run(const Json& run, int index) {
  RunResult outcome{.index = index,
                    .step = run["step"],
                    .diverged = run["status"] == "diverged",
                    .train_seconds = run["train_seconds"]};
  for (const auto& [key, value] : run["metrics"].items()) {
    outcome.metrics[key] = value.is_null() ? std::nullopt : std::optional(value.get<double>());
  }
  if (run.contains("history")) outcome.history = {run["history"][0], run["history"][1]};
  return outcome;
}

}  // namespace

std::string to_json(const Report& report) {
  Json run_a = describe_run(report, report.run_results.front());
  run_a["others"] = Json::object();
  for (const RunResult& outcome : std::span(report.run_results).subspan(1)) {
    run_a["others"][std::string(1, run_name(outcome.index))] = describe_run(report, outcome);
  }
  return run_a.dump();
}

std::string write_failure(std::string_view message) {
  return Json{{"error", message}}.dump();
}

Expected<Report> read_reply(std::string_view reply) {
  const Json run_a = Json::parse(reply);
  if (run_a.contains("error")) return refuse("{}", run_a["error"].get<std::string>());
  Report report{.link = run_a["link"], .check = run_a["check"], .run_results = {read_run(run_a, 0)}};
  for (const auto& [name, run] : run_a["others"].items()) report.run_results.push_back(read_run(run, name[0] - 'a'));
  return report;
}

}  // namespace lateral::experiment
