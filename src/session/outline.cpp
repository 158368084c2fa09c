#include "session/outline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/describe.hpp"
#include "experiment/view_check.hpp"
#include "session/actions.hpp"
#include "session/controls.hpp"
#include "session/sharing.hpp"

namespace lateral::session {

namespace {

namespace view = experiment::view;
using Kind = Entry::Kind;

std::string count(Step number) {
  return text::readable(static_cast<double>(number));
}

std::string scores(const Session& session, const RunSummary& run, bool headlines_only) {
  std::vector<std::string> parts;
  for (const lab::Metric& metric : session.experiment().lab->metrics) {
    const auto found = run.metrics.find(metric.key);
    if (found == run.metrics.end() || !found->second || (headlines_only && !metric.headline)) continue;
    parts.push_back(text::format("{} {}", metric.label, experiment::describe_metric(metric, found->second)));
  }
  return parts.empty()
             ? ""
             : text::format("{}{}.", run.label.empty() ? "" : "Run " + run.label + ". ", text::join(parts, ", "));
}

class Writer {
 public:
  explicit Writer(const Session& session) : session_(session), experiment_(session.experiment()) {}

  std::vector<Entry> write() {
    introduction();
    playing();
    settings();
    results();
    figures();
    batches();
    return std::move(entries_);
  }

 private:
  void heading(std::string label) { entries_.push_back({Kind::heading, std::move(label)}); }

  void say(std::string words) {
    if (!words.empty()) entries_.push_back({Kind::text, std::move(words)});
  }

  Entry& action(std::string_view name, Kind kind = Kind::button, std::string value = {}) {
    const Action& known = *std::ranges::find(actions(), name, &Action::name);
    return entries_.emplace_back(Entry{kind, std::string(known.label), std::string(name), {}, std::move(value)});
  }

  Entry& control(const Parameter& parameter) {
    const Settings& values = parameter.timing == Timing::view ? session_.view() : session_.settings();
    Entry entry{Kind::field,
                experiment::full_name(parameter),
                "set",
                text::format("{}=", parameter.key),
                write_value(values[parameter]),
                std::string(parameter.help)};
    if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
      entry.kind = Kind::choice;
      entry.options = choice->options;
    } else if (&parameter == &view::metric) {
      entry.kind = Kind::choice;
      entry.value = experiment::chosen_metric(experiment_).key;
      for (const lab::Metric& metric : experiment_.lab->metrics) entry.options.push_back({metric.key, metric.label});
    } else if (!std::holds_alternative<TextFormat>(parameter.domain)) {
      entry.help += text::format(" It takes {}.", describe_domain(parameter));
    }
    return entries_.emplace_back(std::move(entry));
  }

  void introduction() {
    heading(std::string(title_of(experiment_)));
    say(std::string(described_as(experiment_).caption));
    say(session_.view().text(view::note));
    if (!session_.view().text(view::note).empty() && !session_.place().lesson)
      action("answer", Kind::field, answer_in(session_.view()));
    Entry& presets = action("preset", Kind::choice, std::string(experiment_.preset->key));
    for (const lab::Lab* lab : session_.labs()) {
      for (const lab::Preset& preset : lab->presets) presets.options.push_back({preset.key, preset.title});
    }
    Entry& lessons = action("lesson", Kind::choice, session_.view().text(view::lesson));
    for (const lesson::Lesson& lesson : lesson::built_in()) lessons.options.push_back({lesson.key, lesson.title});
    say("The address of this page is always the link to what it shows, and any link can be opened there.");
    say("Share, Open and Export are on the screen itself, whose controls are spoken as Tab reaches them.");
  }

  void playing() {
    heading("Playing");
    action("play", Kind::toggle, session_.playing() ? "on" : "off");
    for (const char* name : {"step", "back", "restart", "end", "undo", "redo"}) action(name);
    action("seek", Kind::field, std::to_string(session_.step())).help =
        text::format("From 0 to {}.", session_.run_length().steps);
  }

  void settings() {
    heading("Settings");
    for (const Parameter* parameter : hideable_controls(*experiment_.lab)) {
      if (session_.settings().applies(*parameter) && is_offered(experiment_, *parameter)) control(*parameter);
    }
    action("from-here", Kind::toggle, session_.changing_from_here() ? "on" : "off");
    for (const Marker& marker : session_.markers()) {
      entries_.push_back({Kind::button,
                          text::format("Remove the change at step {}: {}", count(marker.step), marker.text), "remove",
                          marker.removal});
    }
  }

  void results() {
    heading("Results");
    for (const RunSummary& run : session_.runs()) {
      say(scores(session_, run, false));
      say(text::join(run.differences, "; "));
      say(text::join(run.remarks, "; "));
      const std::string name(1, run_name(run.index));
      if (run.index > 0) entries_.push_back({Kind::button, "Remove run " + name, "remove", name});
    }
    action("control").help = experiment_.lab->control.label;
    action("pin");
  }

  void figures() {
    heading("Figures");
    std::vector<const Parameter*> controls;
    for (const Exhibit& exhibit : session_.exhibits()) {
      entries_.push_back({.kind = Kind::figure,
                          .label = exhibit.title,
                          .argument = exhibit.key,
                          .help = exhibit.figure ? exhibit.figure->caption : ""});
      controls.insert(controls.end(), exhibit.controls.begin(), exhibit.controls.end());
    }
    for (const Parameter* parameter : experiment_.lab->parameters) {
      if (std::ranges::count(controls, parameter) > 0) control(*parameter);
    }
    for (const Offer& offer : session_.offers()) {
      entries_.push_back({Kind::toggle, "Show " + offer.title, "figure", offer.key, offer.shown ? "on" : "off"});
    }
  }

  void batches() {
    heading("Many runs");
    for (const Parameter* parameter : {&view::seeds, &view::sweep, &view::sweep2, &view::metric, &view::claims})
      control(*parameter);
    if (const Progress progress = session_.batch_progress(); progress.total > 0) {
      say(text::format("{} of {} runs are done.", progress.done, progress.total));
      action(progress.stopped ? "resume" : "stop");
    }
    for (const experiment::Trial& trial : session_.trials()) {
      say(text::format("{} Verdict: {}.", trial.claim->statement, name_of(trial.verdict)));
      for (const experiment::Finding& finding : trial.findings) {
        entries_.push_back(
            {.kind = Kind::button,
             .label = text::format("{} {}", finding.test->question, answer_of(finding.verdict)),
             .action = "edit",
             .argument = finding.evidence,
             .help = text::format("Opens the evidence. Yes if {}; found {}.", finding.rule, finding.result)});
      }
    }
  }

  const Session& session_;
  const experiment::Experiment& experiment_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> outline(const Session& session) {
  return Writer(session).write();
}

std::string spoken_status(const Session& session) {
  std::vector<std::string> parts;
  for (const Notice& notice : session.notices()) parts.push_back(notice.text);
  if (session.verification() == Verification::verified) parts.emplace_back("The link is verified.");
  if (session.playing()) {
    parts.emplace_back("Playing.");
  } else if (session.working()) {
    parts.emplace_back("Working.");
  } else {
    parts.push_back(text::format("Step {} of {}.", count(session.step()), count(session.run_length().steps)));
    for (const RunSummary& run : session.runs()) parts.push_back(scores(session, run, true));
  }
  return text::join(parts, " ");
}

}  // namespace lateral::session
