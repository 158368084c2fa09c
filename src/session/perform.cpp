// What each action does to a session.
#include <algorithm>

#include "experiment/edit.hpp"
#include "experiment/fields.hpp"
#include "session/answers.hpp"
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
      case Command::undo:
        if (history.can_undo()) session.commit(history.undo(session.state_at_current_step()), Cause::undo_or_redo);
        break;
      case Command::redo:
        if (history.can_redo()) session.commit(history.redo(session.state_at_current_step()), Cause::undo_or_redo);
        break;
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
      case Command::dismiss_notices: session.notices_.clear(); break;
    }
  }

  void operator()(const action::Seek& seek) const { player.pause_at(seek.step); }

  void operator()(const action::Set& set) const {
    // While changes are made from here, every edit of a drag must land at the same step.
    if (session.changes_from_here_) player.pause();
    const Address address =
        address_for_control(state.experiment, set.setting.address, player.step(), session.changes_from_here_);
    commit_settings({{address, set.setting.value}});
  }

  void operator()(const action::ApplyEdit& apply) const { commit_settings(apply.edit); }

  void operator()(const action::FollowLink& follow) const {
    if (experiment::is_whole_link(follow.link_text)) {
      open_keeping_assignment(experiment::read_link(follow.link_text, session.labs_), WithoutStep::go_to_end);
    } else {
      session.commit_edit(split_state(experiment::with_link_text(join_state(state), follow.link_text)), phase);
    }
  }

  void operator()(const action::OpenPreset& open) const {
    open_keeping_assignment({experiment::from_preset(*open.lab, *open.preset)}, WithoutStep::play);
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
      // Only the first few figures are shown beside a batch, so there a new figure goes first.
      keys.insert(scheduler.batches().sweep_results() != nullptr ? keys.begin() : keys.end(), toggle.key);
    }
    commit_settings({{experiment::view::figures, text::join(keys, "_")}});
  }

  void operator()(const action::OpenLesson& open) const {
    if (open.key.empty()) throw BadInput("Name a lesson to open.");
    go_to(start_of_built_in_lesson(open.key));
  }

  void operator()(const action::OpenOwnLesson& open) const { go_to(start_of_own_lesson(open.markdown, session.labs_)); }

  void operator()(const action::WriteAnswer& write) const {
    State next = state;
    set_current_answer(next, write.text);
    session.commit_edit(std::move(next), phase);
  }

  void commit_experiment(experiment::Experiment experiment) const {
    session.commit_edit({std::move(experiment), state.assignment, state.work, state.preferences}, phase);
  }

  void commit_settings(const Edit& edit) const {
    const auto is_for_experiment = [](const Setting& setting) {
      return belongs_to_experiment(*setting.address.parameter);
    };
    if (std::ranges::all_of(edit, is_for_experiment)) {
      commit_experiment(experiment::edited(state.experiment, edit));
    } else {
      session.commit_edit(split_state(experiment::edited(join_state(state), edit)), phase);
    }
  }

  void use_next_seed() const {
    const std::uint32_t seed = player.settings().seed() + 1;
    commit_settings({{seed_parameter, static_cast<double>(seed)}});
  }

  void open_keeping_assignment(experiment::Link link, WithoutStep without_step) const {
    State next = split_state(link.experiment);
    keep_assignment(state, next);
    session.commit_link(std::move(next), std::move(link), without_step);
  }

  void go_to(const std::optional<LessonPosition>& position) const {
    if (!position) return;
    experiment::Link link = link_shown_at(*position, session.labs_);
    State next = split_state(link.experiment);
    keep_assignment(state, next);
    next.assignment.position = *position;
    session.commit_link(std::move(next), std::move(link), WithoutStep::play);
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
