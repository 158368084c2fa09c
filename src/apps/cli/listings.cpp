// The commands that list things, as JSON or as Markdown that also reads well in a terminal.
#include <cmath>
#include <nlohmann/json.hpp>

#include "apps/cli/commands.hpp"
#include "base/text.hpp"
#include "experiment/describe.hpp"
#include "experiment/thread_workers.hpp"
#include "experiment/verdict.hpp"
#include "experiment/view.hpp"
#include "labs/labs.hpp"

namespace lateral::cli {

namespace {

using Json = nlohmann::ordered_json;

/// A list in both forms, grouped by lab.
class Listing {
 public:
  void begin(std::string_view lab, std::string_view heading) {
    lab_ = lab;
    markdown_ += text::format("{}## {}\n\n", markdown_.empty() ? "" : "\n", heading);
  }

  void add(Json item, const std::string& lines) {
    item["lab"] = lab_.empty() ? Json() : Json(lab_);
    items_.push_back(std::move(item));
    markdown_ += lines;
  }

  [[nodiscard]] ExitCode show(const Options& options) const {
    print(options.json ? items_.dump(2) + '\n' : markdown_);
    return done;
  }

 private:
  std::string_view lab_;
  Json items_ = Json::array();
  std::string markdown_;
};

Json as_json(const Parameter& parameter) {
  constexpr std::array timings{"start", "any time", "view"};
  const auto* const number = std::get_if<double>(&parameter.default_value);
  const bool as_number = number != nullptr && std::isfinite(*number);  // JSON has no infinity.
  Json item{{"key", parameter.key},
            {"label", parameter.label},
            {"symbol", parameter.symbol},
            {"help", parameter.help},
            {"default", as_number ? Json(*number) : Json(write_value(parameter.default_value))},
            {"allowed", describe_domain(parameter)},
            {"applies", describe_conditions(parameter)},
            {"timing", timings[static_cast<std::size_t>(parameter.timing)]},
            {"type", "text"}};
  if (const auto* whole = std::get_if<IntegerRange>(&parameter.domain)) {
    item.update({{"type", "whole"},
                 {"default", static_cast<std::int64_t>(*number)},
                 {"min", whole->low},
                 {"max", whole->high}});
  } else if (const auto* real = std::get_if<RealRange>(&parameter.domain)) {
    item.update({{"type", "real"}, {"min", real->low}, {"max", real->high}});
  } else if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
    item["type"] = "choice";
    for (const Choice::Option& option : choice->options) item["choices"].push_back(option.key);
  }
  return item;
}

void list_parameter(Listing& listing, const Parameter& parameter) {
  constexpr std::array timings{"Set at the start.", "May change mid-run.", "Part of the view."};
  const std::string fallback = write_value(parameter.default_value);
  std::string facts = text::format(
      "Takes {}; {} by default. {}", text::replace_all(describe_domain(parameter), ", without separators", ""),
      fallback.empty() ? "empty" : fallback, timings[static_cast<std::size_t>(parameter.timing)]);
  if (!parameter.applies_when.empty()) facts += text::format(" Applies when {}.", describe_conditions(parameter));
  listing.add(as_json(parameter), text::format("- `{}`: {}. {}\n  {}\n", parameter.key,
                                               experiment::full_name(parameter), parameter.help, facts));
}

void list_trial(Listing& listing, const experiment::Trial& trial) {
  const lab::Claim& claim = *trial.claim;
  Json item{{"key", claim.key},
            {"statement", claim.statement},
            {"source", claim.source},
            {"verdict", name_of(trial.verdict)}};
  std::string lines = text::format("- **{}**: {} ({})\n", name_of(trial.verdict), claim.statement, claim.source);
  for (const experiment::Finding& finding : trial.findings) {
    item["tests"].push_back({{"question", finding.test->question},
                             {"rule", finding.rule},
                             {"verdict", name_of(finding.verdict)},
                             {"median", finding.summary.median},
                             {"interval", {finding.summary.low, finding.summary.high}},
                             {"seeds", finding.summary.count},
                             {"link", finding.evidence}});
    lines += text::format("  - {} {}.\n    Yes if {}; found {}.\n    `{}`\n", finding.test->question,
                          answer_of(finding.verdict), finding.rule, finding.result, finding.evidence);
  }
  listing.add(std::move(item), lines);
}

}  // namespace

ExitCode params(const Options& options) {
  Listing listing;
  for (const lab::Lab* lab : all_labs()) {
    listing.begin(lab->key, lab->title);
    for (const Parameter* parameter : lab->parameters) list_parameter(listing, *parameter);
  }
  listing.begin("", "Both labs");
  list_parameter(listing, seed_parameter);
  for (const Parameter* parameter : experiment::view::all()) list_parameter(listing, *parameter);
  return listing.show(options);
}

ExitCode presets(const Options& options) {
  Listing listing;
  for (const lab::Lab* lab : all_labs()) {
    listing.begin(lab->key, lab->title);
    for (const lab::Preset& preset : lab->presets) {
      listing.add({{"key", preset.key},
                   {"title", preset.title},
                   {"caption", preset.caption},
                   {"settings", preset.settings},
                   {"departs", preset.departs},
                   {"link", text::format("#preset={}", preset.key)}},
                  text::format("- `{}`: {}{}\n  {}\n", preset.key, preset.title,
                               preset.departs ? " (departs from the paper)." : ".", preset.caption));
    }
  }
  return listing.show(options);
}

ExitCode claims(const Options& options) {
  experiment::ThreadWorkers workers(all_labs(), options.threads);
  Listing listing;
  for (const lab::Lab* lab : all_labs()) {
    experiment::Inquiry inquiry(lab->claims, all_labs(), options.seed,
                                options.seeds > 0 ? options.seeds : experiment::usual_seeds);
    for (experiment::Batch batch = inquiry.batch(); !batch.finished();) {
      for (experiment::Batch::Result& result : batch.poll(workers, 1)) inquiry.take(std::move(result));
    }
    listing.begin(lab->key, lab->title);
    for (const experiment::Trial& trial : inquiry.trials()) list_trial(listing, trial);
  }
  return listing.show(options);
}

}  // namespace lateral::cli
