#pragma once

#include "session/actions.hpp"
#include "session/scheduler.hpp"
#include "session/undo_history.hpp"

namespace lateral::session {

/// Something that the user should be told.
struct Notice {
  enum class Level { note, warning, error };
  Level level = Level::note;
  std::string text;
  bool operator==(const Notice&) const = default;
};

/// Whether the link that was opened gave the same weights as it gave its sender.
enum class Verification {
  none,     ///< The link had no check, or its runs have been edited since it was opened.
  pending,  ///< The runs have not reached the link's step yet.
  verified,
  edited,  ///< The link was changed after it was made, so its check says nothing.
  failed,
};

/// What to do on opening a link that gives no step. A person watches it play, and a script wants its result.
enum class WithoutStep { play, go_to_end };

/// An open experiment, with everything but its drawing. Actions change the State, every change passes through commit(),
/// and the Scheduler then computes what the change made stale. A session needs no window, so tests can drive it.
class Session {
 public:
  /// Starts with the first lab's first preset, playing. `workers` must outlive the session.
  Session(lab::Labs labs, experiment::Workers& workers);

  /// Replaces the whole state with a link's. A link that is refused changes nothing.
  Expected<void> open(std::string_view link, WithoutStep without_step);
  Expected<void> open(experiment::Link link, WithoutStep without_step);

  /// Does an action. If the action is refused, or was refused while it was parsed, nothing changes but that the reason
  /// becomes a notice.
  void perform(const Expected<Action>& action, Phase phase = Phase::done);

  /// Shows a notice until it is dismissed or the runs are edited.
  void notify(Notice notice);

  /// Plays, trains, measures and makes figures for about `seconds`. Returns true while there is more to do.
  bool work(double seconds);

  /// A preset's finished figure, for the gallery. The first call starts the work, and it is null until that is done.
  std::shared_ptr<const figure::Figure> thumbnail(const lab::Lab& lab, const lab::Preset& preset) {
    return scheduler_.thumbnails().find(lab, preset);
  }

  [[nodiscard]] lab::Labs labs() const { return labs_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const experiment::Experiment& experiment() const { return state_.experiment; }
  [[nodiscard]] const Scheduler& scheduler() const { return scheduler_; }
  [[nodiscard]] const Player& player() const { return scheduler_.player(); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }

  /// Whether a control adds a change at the current step, instead of moving the value that is in effect there.
  [[nodiscard]] bool changes_from_here() const { return changes_from_here_; }

  [[nodiscard]] Verification verification() const { return verification_; }
  [[nodiscard]] std::vector<Notice> notices() const;

  /// A number that grows whenever something on the screen may have changed, so that an idle screen need not be drawn.
  [[nodiscard]] std::uint64_t revision() const { return revision_ + scheduler_.revision(); }

  /// The link's fragment, without `#`, for the current step. It has a check once the runs have reached that step.
  [[nodiscard]] std::string link() const;

  /// The fragment that plays from the start.
  [[nodiscard]] std::string link_from_start() const;

  /// A report on the runs at the last step that they reached, or at step 0 if they have reached none.
  [[nodiscard]] Task<experiment::Report> report() const;

 private:
  enum class Cause { edit, drag, open, undo_or_redo };
  struct Performer;

  /// Makes `next` the state. It must be valid. If its experiment has a step, the player goes to that step.
  void commit(State next, Cause cause);

  /// Validates an edited state and commits it. Throws BadInput, and changes nothing, if it is bad.
  void commit_edit(State next, Phase phase);

  /// Commits the state that a link gave, and starts to verify the link.
  void commit_link(State next, experiment::Link link, WithoutStep without_step);

  [[nodiscard]] State state_at_current_step() const;
  void verify_opened_link();

  lab::Labs labs_;
  State state_;
  Scheduler scheduler_;
  UndoHistory history_;
  std::optional<experiment::Link> opened_link_;
  Verification verification_ = Verification::none;
  std::vector<Notice> notices_;
  bool changes_from_here_ = false;
  std::uint64_t revision_ = 0;
};

/// The value that a parameter's control shows: run a's at the current step, or the view's.
const Value& shown_value(const Session& session, const Parameter& parameter);

}  // namespace lateral::session
