// The commands that list things, as JSON or as Markdown that also reads well in a terminal.
#include <cmath>
#include <nlohmann/json.hpp>

#include "apps/cli/commands.hpp"
#include "base/text.hpp"
#include "experiment/claims.hpp"
#include "experiment/describe.hpp"
#include "experiment/thread_workers.hpp"
#include "experiment/view.hpp"
#include "labs/labs.hpp"

namespace lateral::cli {

namespace {

using Json = nlohmann::ordered_json;

/// A list that is built as JSON and as Markdown at once, grouped by lab.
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

struct TimingWords {
  std::string_view name;
  std::string_view sentence;
};

TimingWords words_for(Timing timing) {
  switch (timing) {
    case Timing::start: return {"start", "Set at the start."};
    case Timing::any_time: return {"any time", "May change mid-run."};
    case Timing::view: return {"view", "Part of the view."};
  }
  std::unreachable();
}

Json as_json(const Parameter& parameter) {
  const auto* const number = std::get_if<double>(&parameter.default_value);
  const bool as_number = number != nullptr && std::isfinite(*number);  // JSON has no infinity.
  Json item{{"key", parameter.key},
            {"label", parameter.label},
            {"symbol", parameter.symbol},
            {"help", parameter.help},
            {"default", as_number ? Json(*number) : Json(write_value(parameter.default_value))},
            {"allowed", describe_domain(parameter)},
            {"applies", describe_conditions(parameter)},
            {"timing", words_for(parameter.timing).name},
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
  const std::string default_text = write_value(parameter.default_value);
  std::string facts = text::format("Takes {}; {} by default. {}",
                                   text::replace_all(describe_domain(parameter), ", without separators", ""),
                                   default_text.empty() ? "empty" : default_text, words_for(parameter.timing).sentence);
  if (!parameter.applies_when.empty()) facts += text::format(" Applies when {}.", describe_conditions(parameter));
  listing.add(as_json(parameter), text::format("- `{}`: {}. {}\n  {}\n", parameter.key,
                                               experiment::full_name(parameter), parameter.help, facts));
}

void list_claim(Listing& listing, const experiment::ClaimResult& claim_result) {
  const lab::Claim& claim = *claim_result.claim;
  Json item{{"key", claim.key},
            {"statement", claim.statement},
            {"source", claim.source},
            {"verdict", name_of(claim_result.verdict)}};
  std::string lines = text::format("- **{}**: {} ({})\n", name_of(claim_result.verdict), claim.statement, claim.source);
  for (const experiment::TestResult& test_result : claim_result.tests) {
    item["tests"].push_back({{"question", test_result.test->question},
                             {"rule", test_result.rule},
                             {"verdict", name_of(test_result.verdict)},
                             {"median", test_result.summary.median},
                             {"interval", {test_result.summary.low, test_result.summary.high}},
                             {"seeds", test_result.summary.count},
                             {"link", test_result.evidence}});
    lines += text::format("  - {} {}.\n    Yes if {}; found {}.\n    `{}`\n", test_result.test->question,
                          answer_of(test_result.verdict), test_result.rule, test_result.result, test_result.evidence);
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
                   {"departs", preset.departs_from_paper},
                   {"link", text::format("#preset={}", preset.key)}},
                  text::format("- `{}`: {}{}\n  {}\n", preset.key, preset.title,
                               preset.departs_from_paper ? " (departs from the paper)." : ".", preset.caption));
    }
  }
  return listing.show(options);
}

ExitCode claims(const Options& options) {
  experiment::ThreadWorkers workers(all_labs(), options.threads);
  Listing listing;
  for (const lab::Lab* lab : all_labs()) {
    experiment::ClaimTester tester(lab->claims, all_labs(), options.seed,
                                   options.seeds > 0 ? options.seeds : experiment::default_claim_seeds);
    for (experiment::Batch batch = tester.batch(); !batch.finished();) {
      for (experiment::Batch::Result& result : value_or_throw(batch.poll(workers, 1))) tester.add(std::move(result));
    }
    listing.begin(lab->key, lab->title);
    for (const experiment::ClaimResult& claim_result : tester.claim_results()) list_claim(listing, claim_result);
  }
  return listing.show(options);
}

}  // namespace lateral::cli
