#include "session/session.hpp"

#include <algorithm>

#include "experiment/attach.hpp"
#include "experiment/fields.hpp"
#include "experiment/view_keys.hpp"
#include "session/editing.hpp"

namespace lateral::session {

namespace view = experiment::view;

namespace {

/// Moving the camera does not add an entry to the undo history.
bool is_worth_undoing(const State& before, const State& after) {
  Settings view_without_camera_move = after.experiment.view;
  for (const Parameter* camera : {&view::turn, &view::tilt}) {
    view_without_camera_move.set(*camera, before.experiment.view[*camera]);
  }
  return !before.experiment.same_runs(after.experiment) || before.experiment.view != view_without_camera_move ||
         before.assignment != after.assignment;
}

bool is_error(const Notice& notice) {
  return notice.level == Notice::Level::error;
}

}  // namespace

Session::Session(lab::Labs labs, experiment::Workers& workers, Storages storages)
    : labs_(labs),
      storages_(storages),
      state_{.experiment = experiment::from_preset(*labs.front(), labs.front()->presets.front())},
      work_store_(storages.device),
      preferences_(load_preferences(storages.device)),
      scheduler_(state_.experiment, labs, workers) {
  scheduler_.player().play();
}

void Session::commit(State next, Cause cause) {
  Changes changes = changes_between(state_.experiment, next.experiment);
  if (cause == Cause::open) changes.restart = changes.runs = true;

  const bool is_edit = cause == Cause::edit || cause == Cause::drag;
  if (is_edit && is_worth_undoing(state_, next)) history_.record(state_at_current_step(), cause == Cause::drag);
  if (cause != Cause::drag) history_.end_drag();

  if (changes.runs) {
    verification_ = Verification::none;
    notices_.clear();
  }
  std::erase_if(notices_, is_error);

  // The player owns the step, which changes in every frame while playing, so the state does not keep it.
  const std::optional<Step> step = std::exchange(next.experiment.step, std::nullopt);
  state_ = std::move(next);
  scheduler_.follow(state_.experiment, changes, cause == Cause::drag ? Phase::dragging : Phase::done);
  if (step) scheduler_.player().seek(*step);
  note_solution_if_shown();
  if (cause != Cause::drag) compare_with_students_run();
  ++revision_;
}

void Session::commit_edit(State next, Phase phase) {
  hold_pinned_runs(state_.experiment, next.experiment);
  const bool changes_runs = !next.experiment.same_runs(state_.experiment);
  const int dropped_changes = changes_runs ? experiment::drop_late_changes(next.experiment) : 0;
  // This throws if the experiment cannot be run. The plans themselves are not needed.
  experiment::make_plans(next.experiment);
  if (next.experiment.view != state_.experiment.view || next.assignment.controls != state_.assignment.controls) {
    experiment::check_view(join_state(next), labs_);
  }

  commit(std::move(next), phase == Phase::dragging ? Cause::drag : Cause::edit);
  if (dropped_changes > 0) {
    notify({Notice::Level::note, "Changes past the new end of the run were removed. Undo brings them back."});
  }
}

void Session::commit_link(State next, experiment::Link link, WithoutStep without_step) {
  history_.end_drag();
  history_.record(state_at_current_step(), false);
  commit(std::move(next), Cause::open);
  Player& player = scheduler_.player();
  if (!link.experiment.step && without_step == WithoutStep::play) player.play();
  if (!link.experiment.step && without_step == WithoutStep::go_to_end) player.seek(player.run_length().steps);

  if (link.expected_state) verification_ = Verification::pending;
  if (link.edited) verification_ = Verification::edited;
  for (const std::string& warning : link.warnings) notices_.push_back({Notice::Level::warning, warning});
  preferences_.read_from(link.experiment.view);
  opened_link_ = std::move(link);
  ++large_moves_;
}

Expected<void> Session::open(std::string_view link, WithoutStep without_step) {
  return attempt([&] {
    if (text::trim(link).ends_with(address_placeholder)) {
      throw BadInput(
          "This address stood for an experiment on someone's own data, which Lateral never puts in the address bar. "
          "Open the data's file again, or ask its owner to use Share.");
    }
    std::optional<HandIn> hand_in = read_hand_in(link, labs_);
    // The new hand-in is set before the commit, so that a solution that the student was shown does not count as shown
    // to the reader. If the link is then refused, the previous hand-in is put back.
    auto before =
        std::exchange(received_, hand_in.transform([](HandIn& read) { return ReceivedHandIn{std::move(read)}; }));
    ++revision_;
    if (received_ && !received_->hand_in.is_answers_link) {
      compare_with_students_run();
    } else if (const auto opened = attempt([&] { open_experiment(link, without_step); }); !opened) {
      received_ = std::move(before);
      value_or_throw(opened);
    }
    work_store_.put_named_work_away();
    note_solution_if_shown();
  });
}

void Session::open_experiment(std::string_view link, WithoutStep without_step) {
  experiment::Link read = read_link_or_lesson(link, labs_);
  State next = split_state(read.experiment);
  // The link that a page starts with replaces a default that nobody asked for, so Undo must not return to that default.
  const bool replaces_default = !opened_link_ && !history_.can_undo() && !history_.can_redo();
  commit_link(std::move(next), std::move(read), without_step);
  if (replaces_default) history_ = {};
}

void Session::open_keeping_assignment(experiment::Link link, WithoutStep without_step) {
  State next = split_state(link.experiment);
  next.assignment = keep_assignment(state_.assignment, next.assignment);
  commit_link(std::move(next), std::move(link), without_step);
}

void Session::move_in_history(UndoHistory::Stack& from, UndoHistory::Stack& to) {
  if (from.empty()) return;
  UndoHistory::Entry entry = std::move(from.back());
  from.pop_back();
  if (const auto* link = std::get_if<std::string>(&entry)) {
    entry = split_state(experiment::read_link(value_or_throw(long_values_.expand(*link)), labs_).experiment);
  }
  to.emplace_back(state_at_current_step());
  commit(std::get<State>(std::move(entry)), Cause::undo_or_redo);
}

void Session::note_solution_if_shown() {
  if (!received_ && state_.assignment.position.shows_answer)
    work_store_.note_solution_shown(question_of(state_.assignment)->id());
}

void Session::compare_with_students_run() {
  if (!received_) return;
  const Work& work = received_->hand_in.work;
  const std::optional<Question> question = question_of(state_.assignment);
  const Answer* const answer = question ? work.find(*question) : nullptr;
  const auto is_on_screen = [&] {
    const std::string link = value_or_throw(work.long_values.expand(answer->run));
    return read_link_or_lesson(link, labs_).experiment.same_runs(state_.experiment);
  };
  received_->shows_students_run = answer != nullptr && attempt(is_on_screen).value_or(false);
}

void Session::refresh_stored_work() {
  work_store_.refresh();
  ++revision_;
}

void Session::notify(Notice notice) {
  std::erase_if(notices_, [&](const Notice& old) { return old == notice || is_error(old); });
  notices_.push_back(std::move(notice));
  ++revision_;
}

bool Session::work(double seconds) {
  const bool has_more_work = scheduler_.work(seconds);
  verify_opened_link();
  return has_more_work;
}

void Session::verify_opened_link() {
  if (verification_ != Verification::pending || !player().reached_step()) return;
  if (const std::optional<bool> agrees = experiment::verify(*player().last_snapshot(), *opened_link_)) {
    verification_ = *agrees ? Verification::verified : Verification::failed;
    ++revision_;
  }
}

State Session::state_at_current_step() const {
  State result = state_;
  result.experiment.step = player().step();
  return result;
}

std::vector<Notice> Session::notices() const {
  std::vector<Notice> notices = notices_;
  if (verification_ == Verification::failed) {
    notices.push_back({Notice::Level::error, std::string(experiment::verification_failure)});
  }
  if (const std::string& problem = scheduler_.batches().problem(); !problem.empty()) {
    notices.push_back({Notice::Level::error, problem});
  }
  if (could_not_save_tab_ && holds_data(experiment())) {
    notices.push_back({Notice::Level::warning,
                       "This browser has no room for your data, or does not allow it to be kept, so a reload would "
                       "lose this experiment. To keep it, save it as a file with Share."});
  }
  const lab::Scene& scene = player().scene();
  for (const lab::Scene::Run& run : scene.runs) {
    if (!run.model->diverged()) continue;
    notices.push_back({Notice::Level::warning, experiment::describe_divergence(*experiment().lab, scene, run)});
  }
  return notices;
}

std::string Session::link(LinkOptions options) const {
  experiment::Experiment linked =
      without_unused_data(join_state(options.from_start ? state_ : state_at_current_step()));
  if (options.with_preferences) preferences_.write_to(linked.view);
  // A link without a step is checked against the finished runs, which are known only at the end.
  const bool can_be_checked = !options.from_start || player().step() == player().run_length().steps;
  return experiment::write_link(linked, can_be_checked ? player().state_hash() : std::nullopt);
}

Task<experiment::Report> Session::report() const {
  std::optional<experiment::Snapshot> snapshot = player().last_snapshot();
  if (!snapshot) {
    experiment::Experiment start = experiment();
    start.step = 0;
    snapshot = experiment::Runs(start).train_to_step().finish();
  }
  snapshot->experiment.view = join_state(state_).view;
  return experiment::report_on(*std::move(snapshot), opened_link_.value_or(experiment::Link()));
}

const Value& shown_value(const Session& session, const Parameter& parameter) {
  return (parameter.timing == Timing::view ? session.experiment().view : session.player().settings())[parameter];
}

}  // namespace lateral::session
