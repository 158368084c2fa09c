// What each action does to a session.
#include <algorithm>

#include "experiment/attach.hpp"
#include "experiment/edit.hpp"
#include "experiment/fields.hpp"
#include "session/editing.hpp"
#include "session/session.hpp"

namespace lateral::session {

/// A visitor of Action. Its functions throw BadInput, before they change anything, if the action is refused.
struct Session::Performer {
  Session& session;
  Phase phase;
  const State& state = session.state_;
  Player& player = session.scheduler_.player();

  void operator()(Command command) const {
    UndoHistory& history = session.history_;
    const LessonPosition& position = state.assignment.position;
    switch (command) {
      case Command::play_or_pause: player.playing() ? player.pause() : player.play(); break;
      case Command::pause: player.pause(); break;
      case Command::step_forward: player.pause_at(player.step() + 1); break;
      case Command::step_back: player.pause_at(player.step() - 1); break;
      case Command::go_to_start: player.seek(0); break;
      case Command::go_to_end: player.pause_at(player.run_length().steps); break;
      case Command::next_seed: use_next_seed(); break;
      case Command::undo: session.move_in_history(history.past(), history.future()); break;
      case Command::redo: session.move_in_history(history.future(), history.past()); break;
      case Command::toggle_change_from_here: session.changes_from_here_ = !session.changes_from_here_; break;
      case Command::pin_run: commit_experiment(with_pinned_run(state.experiment)); break;
      case Command::add_control_run: commit_experiment(with_control_run(state.experiment)); break;
      case Command::lesson_next:
        if (position.lesson) go_to(position.next());
        break;
      case Command::lesson_back:
        if (position.lesson) go_to(position.previous());
        break;
      case Command::close_lesson: close_lesson(); break;
      case Command::stop_work: session.scheduler_.stop(); break;
      case Command::resume_batches: session.scheduler_.resume(); break;
      case Command::hand_in:
      case Command::list_stored_work: session.work_store_.refresh(); break;  // The screen then opens a dialog.
      case Command::start_new_work: session.work_store_.start_afresh(); break;
      case Command::list_received_answers:
      case Command::hide_received_answers:
        if (session.received_) session.received_->is_listed = command == Command::list_received_answers;
        break;
      case Command::close_received_hand_in: close_received_hand_in(); break;
      case Command::dismiss_notices: session.notices_.clear(); break;
    }
  }

  void operator()(const action::Seek& seek) const { player.pause_at(seek.step); }

  void operator()(const action::Set& set) const {
    // With "Change from here" on, playing is paused so that every edit of a drag is made at the same step.
    if (session.changes_from_here_) player.pause();
    const Address address =
        address_for_control(state.experiment, set.setting.address, player.step(), session.changes_from_here_);
    commit_settings({{address, set.setting.value}});
  }

  void operator()(const action::ApplyEdit& apply) const { commit_settings(apply.edit); }

  void operator()(const action::FollowLink& follow) const {
    if (experiment::is_whole_link(follow.link_text)) {
      session.open_keeping_assignment(experiment::read_link(follow.link_text, session.labs_), WithoutStep::go_to_end);
    } else {
      commit_joined(experiment::with_link_text(join_state(state), follow.link_text));
    }
  }

  void operator()(const action::OpenPreset& open) const {
    session.open_keeping_assignment({experiment::from_preset(*open.lab, *open.preset)}, WithoutStep::play);
  }

  void operator()(const action::OpenLab& open) const {
    if (open.lab != state.experiment.lab) (*this)(action::OpenPreset{open.lab, &open.lab->presets.front()});
  }

  void operator()(const action::RemoveRun& remove) const {
    experiment::Experiment next = state.experiment;
    next.remove_run(remove.run);
    commit_experiment(std::move(next));
  }

  void operator()(const action::RemoveValue& remove) const {
    experiment::Experiment next = state.experiment;
    next.values.erase(remove.address);
    commit_experiment(std::move(next));
  }

  void operator()(const action::ToggleFigure& toggle) const {
    const Scheduler& scheduler = session.scheduler_;
    std::vector<std::string> keys;
    for (const lab::FigureKind* kind : scheduler.requested_figures()) keys.emplace_back(kind->key);
    std::erase(keys, toggle.key);
    if (!scheduler.shows_figure(toggle.key)) {
      // Beside a batch's figures only the lab's first two are shown, so in that case the new figure goes first.
      keys.insert(scheduler.batches().sweep_results() != nullptr ? keys.begin() : keys.end(), toggle.key);
    }
    commit_settings({{experiment::view::figures, text::join(keys, "_")}});
  }

  void operator()(const action::OpenLesson& open) const {
    if (open.key.empty()) throw BadInput("Name a lesson to open.");
    start_lesson(start_of_built_in_lesson(open.key));
  }

  void operator()(const action::OpenOwnLesson& open) const {
    start_lesson(start_of_custom_lesson(open.markdown, session.labs_));
  }

  void operator()(const action::WriteAnswer& write) const {
    if (session.received_)
      throw BadInput("You are reading a hand-in, which cannot be changed. Close it to write your own answer.");
    const std::optional<Question> question = question_of(state.assignment);
    if (!question) throw BadInput("There is no question to answer.");
    const LessonPosition& position = state.assignment.position;
    const bool has_solution = position.lesson && position.current_step().answer;
    const bool has_seen_solution = position.shows_answer || session.work_store_.has_seen_solution(question->id());

    // While the next step is still being trained, the screen shows the last snapshot, so the answer records that
    // snapshot's step.
    const std::optional<experiment::Snapshot>& snapshot = player.last_snapshot();
    State shown = session.state_at_current_step();
    const bool is_of_snapshot = snapshot && snapshot->experiment.same_runs(shown.experiment);
    if (is_of_snapshot) shown.experiment.step = snapshot->experiment.step;
    const experiment::Experiment run = without_unused_data(join_state(shown));
    session.work_store_.write(
        {.question = *question,
         .text = write.text,
         .run = write_link(run, is_of_snapshot ? std::optional(snapshot->state_hash()) : std::nullopt),
         .run_holds_data = holds_data(run),
         .solution_was_shown = has_solution ? std::optional(has_seen_solution) : std::nullopt});
  }

  void operator()(const action::SetStudentName& set) const { session.work_store_.set_name(set.text); }
  void operator()(const action::ContinueWork& work) const { session.work_store_.continue_with(work.id); }
  void operator()(const action::RemoveWork& work) const { session.work_store_.remove(work.id); }

  void operator()(const action::OpenReceivedRun& open) const {
    if (!session.received_ || open.answer >= std::ssize(session.received_->hand_in.work.answers)) {
      throw BadInput("No hand-in with such an answer is open.");
    }
    const Work& work = session.received_->hand_in.work;
    session.open_experiment(value_or_throw(work.long_values.expand(work.answers[open.answer].run)), WithoutStep::play);
    session.received_->is_listed = false;
  }

  /// Commits an edit that may also have changed the assignment or the preferences.
  void commit_joined(const experiment::Experiment& joined) const {
    session.commit_edit(split_state(joined), phase);
    session.preferences_.read_from(joined.view);
    store_preferences(joined.view, session.storages_.device);
  }

  void commit_experiment(experiment::Experiment experiment) const {
    session.commit_edit({std::move(experiment), state.assignment}, phase);
  }

  void commit_settings(const Edit& edit) const {
    const auto is_for_experiment = [](const Setting& setting) {
      return belongs_to_experiment(*setting.address.parameter);
    };
    if (std::ranges::all_of(edit, is_for_experiment)) {
      commit_experiment(experiment::edited(state.experiment, edit));
    } else {
      commit_joined(experiment::edited(join_state(state), edit));
    }
  }

  void use_next_seed() const {
    const std::uint32_t seed = player.settings().seed() + 1;
    commit_settings({{seed_parameter, static_cast<double>(seed)}});
  }

  void go_to(const std::optional<LessonPosition>& position) const {
    if (!position) return;
    experiment::Link link = link_shown_at(*position, session.labs_);
    State next = split_state(link.experiment);
    next.assignment = keep_assignment(without_lesson_step_overrides(state.assignment, session.labs_), next.assignment);
    next.assignment.position = *position;
    session.commit_link(std::move(next), std::move(link), WithoutStep::play);
  }

  void start_lesson(const LessonPosition& start) const {
    go_to(start);
    session.received_.reset();
  }

  /// The student's lesson and question are closed too, so that the reader does not go on to answer them by mistake.
  void close_received_hand_in() const {
    if (!session.received_) return;
    const std::optional<Question> question = question_of(state.assignment);
    const bool shows_students_assignment = question && session.received_->hand_in.work.find(*question) != nullptr;
    if (shows_students_assignment) session.commit_edit({state.experiment}, phase);
    session.received_.reset();
  }

  void close_lesson() const {
    State next = state;
    next.assignment.position = {};
    session.commit_edit(std::move(next), phase);
  }
};

void Session::perform(const Expected<Action>& action, Phase phase) {
  ++revision_;
  const Expected<void> done = action.and_then(
      [&](const Action& parsed) { return attempt([&] { std::visit(Performer{*this, phase}, parsed); }); });
  if (done) return;
  if (phase == Phase::done) history_.end_drag();
  notify({Notice::Level::error, done.error().what()});
}

}  // namespace lateral::session
