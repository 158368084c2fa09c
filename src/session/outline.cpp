#include "session/outline.hpp"

#include <algorithm>

#include "experiment/describe.hpp"
#include "experiment/view_keys.hpp"
#include "session/controls.hpp"
#include "session/editing.hpp"
#include "session/sharing.hpp"
#include "session/worksheet.hpp"

namespace lateral::session {

namespace view = experiment::view;

namespace {

std::string readable_step(Step step) {
  return text::readable(static_cast<double>(step));
}

/// "Run b: backprop. Test error 0.01, Row sum 1." It is empty until the run has been measured.
std::string describe_metrics(const lab::Lab& lab, const RunSummary& run, bool headlines_only) {
  std::vector<std::string> parts;
  for (const lab::Metric& metric : lab.metrics) {
    const auto found = run.metrics.find(metric.key);
    if (found == run.metrics.end() || !found->second || (headlines_only && !metric.headline)) continue;
    parts.push_back(text::format("{} {}", metric.label, experiment::describe_metric(metric, found->second)));
  }
  if (parts.empty()) return "";
  return text::format("{}{}.", run.label.empty() ? "" : "Run " + run.label + ". ", text::join(parts, ", "));
}

class OutlineWriter {
 public:
  explicit OutlineWriter(const Session& session) : session_(session), lab_(*session.experiment().lab) {}

  std::vector<OutlineEntry> write() {
    write_introduction();
    write_received_hand_in();
    write_playing();
    write_settings();
    write_results();
    write_figures();
    write_batches();
    return std::move(entries_);
  }

 private:
  using Kind = OutlineEntry::Kind;

  void add_heading(std::string label) { entries_.push_back({Kind::heading, std::move(label)}); }

  void add_text(std::string words) {
    if (!words.empty()) entries_.push_back({Kind::text, std::move(words)});
  }

  OutlineEntry& add_button(std::string label, const Action& action) {
    return entries_.emplace_back(Kind::button, std::move(label), write_action(action));
  }

  OutlineEntry& add_button(Command command) { return add_button(std::string(info_of(command).label), command); }

  void add_toggle(std::string label, const Action& action, bool is_on) {
    entries_.emplace_back(Kind::toggle, std::move(label), write_action(action), is_on ? "on" : "off");
  }

  void add_toggle(Command command, bool is_on) { add_toggle(std::string(info_of(command).label), command, is_on); }

  /// Adds a field or a choice whose value is the whole argument of an action.
  template <typename ActionType>
  OutlineEntry& add_input(Kind kind, std::string label, std::string value) {
    return entries_.emplace_back(kind, std::move(label), ActionText{ActionType::name}, std::move(value));
  }

  void add_control(const Parameter& parameter) {
    OutlineEntry entry{Kind::field, experiment::full_name(parameter), write_action(action::Set{{parameter, ""}}),
                       write_value(shown_value(session_, parameter)), std::string(parameter.help)};
    if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
      entry.kind = Kind::choice;
      entry.options = choice->options;
    } else if (&parameter == &view::metric) {
      entry.kind = Kind::choice;
      entry.value = experiment::chosen_metric(session_.experiment()).key;
      for (const lab::Metric& metric : lab_.metrics) entry.options.push_back({metric.key, metric.label});
    } else if (!std::holds_alternative<TextFormat>(parameter.domain)) {
      entry.help += text::format(" It takes {}.", describe_domain(parameter));
    }
    entries_.push_back(std::move(entry));
  }

  void write_introduction() {
    const State& state = session_.state();
    const auto& open_lesson = state.assignment.position.lesson;
    add_heading(std::string(title_of(state)));
    add_text(std::string(description_of(state.experiment).caption));
    add_text(state.assignment.question);
    if (const auto sheet = worksheet_for(session_); sheet && !open_lesson && !sheet->is_read_only) {
      add_input<action::WriteAnswer>(Kind::field, "Write your answer", sheet->student_answer);
    }
    OutlineEntry& presets =
        add_input<action::OpenPreset>(Kind::choice, "Open a preset", std::string(state.experiment.preset->key));
    for (const lab::Lab* lab : session_.labs()) {
      for (const lab::Preset& preset : lab->presets) presets.options.push_back({preset.key, preset.title});
    }
    OutlineEntry& lessons =
        add_input<action::OpenLesson>(Kind::choice, "Open a lesson", open_lesson ? open_lesson->key : "");
    for (const lesson::Lesson& lesson : lesson::built_in()) lessons.options.push_back({lesson.key, lesson.title});
    add_text("The address of this page is the link to what it shows, unless that holds your own data.");
    add_text(
        "Share, Open, Export and Hand in are on the screen itself, whose controls are spoken as Tab reaches them.");
  }

  void write_received_hand_in() {
    if (!session_.received()) return;
    const HandIn& hand_in = session_.received()->hand_in;
    add_heading(title_of(hand_in));
    for (int index = 0; const Answer& answer : hand_in.work.answers) {
      add_text(text::format("{}. {} {}", answer.question.assignment_title, heading_of(answer.question),
                            answer.question.text));
      add_text(text::format("Answer: {} {}", answer.text, describe_solution_timing(answer)));
      add_button(text::format("Open the run of answer {}", index + 1), action::OpenReceivedRun{index});
      ++index;
    }
    add_text(std::string(what_verified_proves));
    add_button(Command::close_received_hand_in);
  }

  void write_playing() {
    const Player& player = session_.player();
    add_heading("Playing");
    add_toggle(Command::play_or_pause, player.playing());
    for (const Command command : {Command::step_forward, Command::step_back, Command::go_to_start, Command::go_to_end,
                                  Command::undo, Command::redo}) {
      add_button(command);
    }
    add_input<action::Seek>(Kind::field, "Go to a step", std::to_string(player.step())).help =
        text::format("From 0 to {}.", player.run_length().steps);
  }

  void write_settings() {
    add_heading("Settings");
    for (const Parameter* parameter : hideable_controls(lab_)) {
      if (session_.player().settings().applies(*parameter) && is_offered(session_.state().assignment, *parameter)) {
        add_control(*parameter);
      }
    }
    if (is_offered(session_.state().assignment, Command::toggle_change_from_here))
      add_toggle(Command::toggle_change_from_here, session_.changes_from_here());
    for (const ChangeMarker& marker : change_markers(session_.experiment())) {
      add_button(text::format("Remove the change at step {}: {}", readable_step(marker.address.at), marker.text),
                 action::RemoveValue{marker.address});
    }
  }

  void write_results() {
    add_heading("Results");
    for (const RunSummary& run : session_.scheduler().run_summaries()) {
      add_text(describe_metrics(lab_, run, false));
      add_text(text::join(run.differences, "; "));
      add_text(text::join(run.remarks, "; "));
      if (run.index > 0) add_button(text::format("Remove run {}", run_name(run.index)), action::RemoveRun{run.index});
    }
    if (hides_all_controls(session_.state().assignment)) return;
    add_button(Command::add_control_run).help = lab_.control.label;
    add_button(Command::pin_run);
  }

  void write_figures() {
    add_heading("Figures");
    std::vector<const Parameter*> controls;
    for (const FigureCard& card : session_.scheduler().figure_cards()) {
      entries_.push_back({.kind = Kind::figure,
                          .label = card.title,
                          .value = card.key,
                          .help = card.figure ? card.figure->caption : ""});
      controls.append_range(card.controls);
    }
    for (const Parameter* parameter : lab_.parameters) {
      if (std::ranges::contains(controls, parameter)) add_control(*parameter);
    }
    for (const lab::FigureKind* kind : applicable_figures(lab_, session_.player().settings())) {
      add_toggle(text::format("Show {}", kind->title), action::ToggleFigure{std::string(kind->key)},
                 session_.scheduler().shows_figure(kind->key));
    }
  }

  void write_batches() {
    add_heading("Many runs");
    for (const Parameter* parameter : {&view::seeds, &view::sweep, &view::sweep2, &view::metric})
      add_control(*parameter);
    add_control(view::claims);
    if (const Progress progress = session_.scheduler().progress(); progress.total > 0) {
      add_text(text::format("{} of {} runs are done.", progress.done, progress.total));
      add_button(progress.stopped ? Command::resume_batches : Command::stop_work);
    }
    for (const experiment::ClaimResult& claim : session_.scheduler().batches().claim_results()) {
      add_text(text::format("{} Verdict: {}.", claim.claim->statement, name_of(claim.verdict)));
      for (const experiment::TestResult& test : claim.tests) {
        add_button(text::format("{} {}", test.test->question, answer_of(test.verdict)),
                   action::FollowLink{test.evidence})
            .help = text::format("Opens the evidence. Yes if {}; found {}.", test.rule, test.result);
      }
    }
  }

  const Session& session_;
  const lab::Lab& lab_;
  std::vector<OutlineEntry> entries_;
};

}  // namespace

std::vector<OutlineEntry> outline(const Session& session) {
  return OutlineWriter(session).write();
}

std::string spoken_status(const Session& session) {
  const Player& player = session.player();
  std::vector<std::string> parts;
  for (const Notice& notice : session.notices()) parts.push_back(notice.text);
  if (session.verification() == Verification::verified) parts.emplace_back("The link is verified.");
  if (player.playing()) {
    parts.emplace_back("Playing.");
  } else if (session.scheduler().has_pending_results()) {
    parts.emplace_back("Working.");
  } else {
    parts.push_back(
        text::format("Step {} of {}.", readable_step(player.step()), readable_step(player.run_length().steps)));
    for (const RunSummary& run : session.scheduler().run_summaries()) {
      parts.push_back(describe_metrics(*session.experiment().lab, run, true));
    }
  }
  return text::join(parts, " ");
}

}  // namespace lateral::session
