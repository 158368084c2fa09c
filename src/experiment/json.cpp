#define JSON_NO_IO

#include "experiment/json.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace lateral::experiment {

namespace {

using Json = nlohmann::json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json describe_run(const Report& report, const Outcome& outcome) {
  Json metrics = Json::object();
  for (const auto& [key, value] : outcome.metrics) metrics[key] = or_null(value);
  Json run{{"link", report.link},         {"step", outcome.step},
           {"status", outcome.status()},  {"check", report.check},
           {"metrics", metrics},          {"verified", or_null(report.verified)},
           {"warnings", report.warnings}, {"train_seconds", outcome.train_seconds}};
  if (!outcome.history.steps.empty()) run["history"] = {outcome.history.steps, outcome.history.errors};
  return run;
}

Outcome read_run(const Json& run, int index) {
  Outcome outcome{.index = index,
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
  Json lead = describe_run(report, report.outcomes.front());
  lead["others"] = Json::object();
  for (const Outcome& outcome : std::span(report.outcomes).subspan(1)) {
    lead["others"][std::string(1, run_name(outcome.index))] = describe_run(report, outcome);
  }
  return lead.dump();
}

std::string write_failure(std::string_view message) {
  return Json{{"error", message}}.dump();
}

Report read_reply(std::string_view reply) {
  const Json lead = Json::parse(reply);
  if (lead.contains("error")) throw BadInput("{}", lead["error"].get<std::string>());
  Report report{.link = lead["link"], .check = lead["check"], .outcomes = {read_run(lead, 0)}};
  for (const auto& [name, run] : lead["others"].items()) report.outcomes.push_back(read_run(run, name[0] - 'a'));
  return report;
}

}  // namespace lateral::experiment
